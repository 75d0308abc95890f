-- Store a batch of commits, each only if its epoch is still its room's. Answers a word for each.

local now

local function add_game(replay, guest, game, won, category, time_ms)
  local totals = key('totals', guest)
  redis.call('SADD', key('players', replay), guest)
  redis.call('HSET', key('games', guest), replay, game)
  redis.call('ZADD', key('history', guest), redis.call('HINCRBY', totals, 'played', 1), replay)
  if won == '1' then
    redis.call('HINCRBY', totals, 'wins', 1)
    local streak = redis.call('HINCRBY', totals, 'streak', 1)
    if streak > tonumber(redis.call('HGET', totals, 'best_streak') or 0) then
      redis.call('HSET', totals, 'best_streak', streak)
    end
  else
    redis.call('HSET', totals, 'streak', 0)
  end

  local ageing = { replay = replay, time_ms = tonumber(time_ms), at = now }
  if category ~= '' then
    local best = redis.call('HGET', key('bests', guest), category)
    best = best and cjson.decode(best)
    if not best or ageing.time_ms < best.time_ms then
      redis.call('HSET', key('bests', guest), category, cjson.encode(ageing))
      ageing = best
    end
  end
  if ageing then
    redis.call('ZADD', key('ageing'), ageing.at, guest .. ' ' .. ageing.replay)
  end
end

local function add_round(replay, record, games)
  if not redis.call('SET', key('replay', replay), record, 'NX') then return end
  for _, game in ipairs(games) do
    add_game(replay, unpack(game))
  end
  if #games == 0 then
    redis.call('ZADD', key('ageing'), now, ' ' .. replay)
  end
end

local function store(room, epoch, entries, checkpoint, codes, rounds, documents)
  if redis.call('HGET', key('room', room), 'epoch') ~= epoch then return 'fenced' end
  if codes and not codes_are_free(room, codes) then return 'code taken' end
  -- A Redis that is short of memory or disk refuses a script's first write, and none after it.
  redis.call('ZADD', key('rooms'), now, room)
  if checkpoint then
    redis.call('HSET', key('room', room), 'checkpoint', checkpoint)
    redis.call('DEL', key('journal', room))
  end
  for _, entry in ipairs(entries) do
    redis.call('XADD', key('journal', room), '*', 'entry', entry)
  end
  if codes then set_codes(room, codes) end
  for _, round in ipairs(rounds) do
    add_round(unpack(round))
  end
  for _, document in ipairs(documents) do
    put_document(now, unpack(document))
  end
  return 'stored'
end

local answers = {}
while taken < #ARGV do
  local room = take()
  local epoch = take()
  now = take()
  local entries = take_list()
  local checkpoint = take_list()[1]
  local codes = take_list()[1]
  local rounds = {}
  for i = 1, tonumber(take()) do
    rounds[i] = { take(), take(), take_list(5) }
  end
  local documents = take_list(5)
  local _, answer = pcall(store, room, epoch, entries, checkpoint, codes, rounds, documents)
  answers[#answers + 1] = type(answer) == 'table' and answer.err or answer
end
return answers
