local guest = ARGV[1]
for _, replay in ipairs(redis.call('HKEYS', key('games', guest))) do
  drop_game(guest, replay)
end
for _, name in ipairs(redis.call('SMEMBERS', key('owned', guest))) do
  redis.call('SREM', key('guests', name), guest)
  if redis.call('EXISTS', key('guests', name)) == 0 then drop_document(name) end
end
redis.call('DEL', key('totals', guest), key('bests', guest), key('owned', guest))
