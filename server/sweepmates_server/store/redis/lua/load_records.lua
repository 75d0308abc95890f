-- Answers a guest's totals, their best games, and their latest games.

local guest, count = ARGV[1], tonumber(ARGV[2])
local bests, recent = {}, {}
for i, best in ipairs(redis.call('HVALS', key('bests', guest))) do
  bests[i] = redis.call('HGET', key('games', guest), cjson.decode(best).replay)
end
if count > 0 then
  for i, replay in ipairs(redis.call('ZREVRANGE', key('history', guest), 0, count - 1)) do
    recent[i] = redis.call('HGET', key('games', guest), replay)
  end
end
local totals = redis.call('HMGET', key('totals', guest), 'played', 'wins', 'streak', 'best_streak')
return { totals, bests, recent }
