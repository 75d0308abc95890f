-- Answers 1, or 0 if the room's id or one of its codes is taken.

local room, codes, checkpoint, now = unpack(ARGV)
if redis.call('EXISTS', key('room', room)) == 1 or not codes_are_free(room, codes) then
  return 0
end
redis.call('HSET', key('room', room), 'checkpoint', checkpoint, 'epoch', 0)
redis.call('ZADD', key('rooms'), now, room)
set_codes(room, codes)
return 1
