local guest = ARGV[1]
for _, replay in ipairs(redis.call('HKEYS', key('games', guest))) do
  drop_game(guest, replay)
end
redis.call('DEL', key('totals', guest), key('bests', guest))
