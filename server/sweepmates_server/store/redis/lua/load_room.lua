-- Answers the checkpoint and then each entry, or nothing.

local room = ARGV[1]
local parts = { redis.call('HGET', key('room', room), 'checkpoint') }
if not parts[1] then return {} end
for i, item in ipairs(redis.call('XRANGE', key('journal', room), '-', '+')) do
  parts[i + 1] = item[2][2]
end
return parts
