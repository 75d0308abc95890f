-- Drop some documents whose score in `results` or `expiries` is too low. Answers how many.

local set, most, limit = unpack(ARGV)
local old = redis.call('ZRANGEBYSCORE', key(set), '-inf', most, 'LIMIT', 0, limit)
for _, name in ipairs(old) do
  drop_document(name)
end
return #old
