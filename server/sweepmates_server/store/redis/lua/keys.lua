-- Put before every script: the keys, and the reading of arguments.
--
-- format          the version of this layout
-- epoch           the last epoch given to a lease
-- nodes           sorted set: node -> when its lease ends, in milliseconds by Redis's clock
-- listed          hash: node -> its listed rooms
-- rooms           sorted set: room -> when it was last changed
-- codes           hash: code -> room
-- room:ROOM       hash: checkpoint, codes (parted by spaces), owner, epoch
-- journal:ROOM    stream: the entries since the checkpoint
-- replay:ID       the document that holds the record of a round
-- kept:KIND:ID    any other document
-- documents:KIND  sorted set: id -> date, for every kind but replays
-- results         sorted set: "KIND:ID" -> date, for those kept as long as replays
-- expiries        sorted set: "KIND:ID" -> when it expires, for the others
-- guests:KIND:ID  set: the guests of a document
-- owned:GUEST     set: "KIND:ID" of a guest's documents
-- players:ID      set: the guests whose games link to that replay
-- totals:GUEST    hash: played, wins, streak, best_streak
-- games:GUEST     hash: replay -> game
-- history:GUEST   sorted set: replay -> the game's number
-- bests:GUEST     hash: category -> JSON of the replay, time and date
-- ageing          sorted set: "GUEST REPLAY" -> date, for each game that is no best time

local function key(...)
  return 'sweepmates:' .. table.concat({ ... }, ':')
end

local taken = 0
local function take()
  taken = taken + 1
  return ARGV[taken]
end

-- A count, and then that many things of `width` arguments each.
local function take_list(width)
  local list = {}
  for i = 1, tonumber(take()) do
    if width then
      list[i] = { unpack(ARGV, taken + 1, taken + width) }
      taken = taken + width
    else
      list[i] = take()
    end
  end
  return list
end

local function now_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

-- A room's lease lasts as long as its owner's.
local function owner_of(room)
  local owner = redis.call('HGET', key('room', room), 'owner')
  local ends = owner and redis.call('ZSCORE', key('nodes'), owner)
  return ends and tonumber(ends) > now_ms() and owner
end

local function codes_are_free(room, codes)
  for code in codes:gmatch('%S+') do
    if (redis.call('HGET', key('codes'), code) or room) ~= room then return false end
  end
  return true
end

local function drop_codes(room)
  for code in (redis.call('HGET', key('room', room), 'codes') or ''):gmatch('%S+') do
    redis.call('HDEL', key('codes'), code)
  end
end

local function set_codes(room, codes)
  drop_codes(room)
  redis.call('HSET', key('room', room), 'codes', codes)
  for code in codes:gmatch('%S+') do
    redis.call('HSET', key('codes'), code, room)
  end
end

local function document_key(name)
  return name:match('^replay:') and key(name) or key('kept', name)
end

-- A document's arguments: kind, id, body, when it expires or '', and guests parted by spaces.
local function put_document(now, kind, id, body, expires, guests)
  local name = kind .. ':' .. id
  redis.call('SET', document_key(name), body)
  redis.call('ZADD', key('documents', kind), now, id)
  if expires == '' then
    redis.call('ZREM', key('expiries'), name)
    redis.call('ZADD', key('results'), now, name)
  else
    redis.call('ZREM', key('results'), name)
    redis.call('ZADD', key('expiries'), expires, name)
  end
  for guest in guests:gmatch('%S+') do
    redis.call('SADD', key('guests', name), guest)
    redis.call('SADD', key('owned', guest), name)
  end
end

local function load_document(now, kind, id)
  local expires = redis.call('ZSCORE', key('expiries'), kind .. ':' .. id)
  if expires and tonumber(expires) <= tonumber(now) then return false end
  return redis.call('GET', document_key(kind .. ':' .. id))
end

local function drop_document(name)
  local kind, id = name:match('^(.-):(.*)$')
  for _, guest in ipairs(redis.call('SMEMBERS', key('guests', name))) do
    redis.call('SREM', key('owned', guest), name)
  end
  redis.call('DEL', key('guests', name))
  redis.call('ZREM', key('documents', kind), id)
  redis.call('ZREM', key('results'), name)
  redis.call('ZREM', key('expiries'), name)
  return redis.call('DEL', document_key(name))
end

-- A replay goes with the last game that links to it.
local function drop_game(guest, replay)
  redis.call('ZREM', key('ageing'), guest .. ' ' .. replay)
  redis.call('ZREM', key('history', guest), replay)
  redis.call('HDEL', key('games', guest), replay)
  redis.call('SREM', key('players', replay), guest)
  if redis.call('EXISTS', key('players', replay)) == 0 then
    redis.call('DEL', key('replay', replay))
  end
end
