-- Drop some old games that are no best time. Answers how many.

local before, limit = unpack(ARGV)
local old = redis.call('ZRANGEBYSCORE', key('ageing'), '-inf', '(' .. before, 'LIMIT', 0, limit)
for _, game in ipairs(old) do
  drop_game(game:match('^(%S*) (.*)$'))
end
return #old
