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
-- replay:ID       the record of a round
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
