-- Answers the checkpoint, when the room was last changed, and then each entry, or nothing.

local room = ARGV[1]
local parts = { redis.call('HGET', key('room', room), 'checkpoint') }
if not parts[1] then return {} end
parts[2] = redis.call('ZSCORE', key('rooms'), room) or '0'
for i, item in ipairs(redis.call('XRANGE', key('journal', room), '-', '+')) do
  parts[i + 2] = item[2][2]
end
return parts
