-- Answers the id and body of each document of a kind, oldest first.

local now, kind = unpack(ARGV)
local found = {}
for _, id in ipairs(redis.call('ZRANGE', key('documents', kind), 0, -1)) do
  local body = load_document(now, kind, id)
  if body then found[#found + 1] = { id, body } end
end
return found
