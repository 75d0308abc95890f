-- Take a room unless another node holds it. Answers its owner and, if that is the node that asked,
-- a new epoch. Answers nothing if there is no such room.

local room, node = unpack(ARGV)
if redis.call('EXISTS', key('room', room)) == 0 then return {} end
local owner = owner_of(room)
if owner and owner ~= node then return { owner, 0 } end
-- New even for the node that held it last, so that a commit of its own that is still on the way
-- cannot land after it has read the journal.
local epoch = redis.call('INCR', key('epoch'))
redis.call('HSET', key('room', room), 'owner', node, 'epoch', epoch)
return { node, epoch }
