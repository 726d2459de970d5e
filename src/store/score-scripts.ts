import type { Script } from './database.ts';
import { KEEP_PROOF } from './pack-store.ts';

/**
 * A ranking score is stars × STAR − moves, so one sorted set orders by stars and then by fewest
 * moves. It is exact in a double up to two million stars and four billion moves a player.
 */
export const STAR = 2 ** 32;

const WORTH = `
  local function worth(award) return award.stars * ${STAR} - award.moves end`;

/**
 * keepBest keeps each award that beats its player's best on the level, moves the ranking by the
 * difference, and queues the awards for the players' own scopes. Repeating it changes nothing.
 * keys: best, ranking, solved counts, outbox. awards: a JSON list.
 */
const KEEP_BEST = `${WORTH}
  local function keepBest(keys, parcel, awards)
    for _, award in ipairs(cjson.decode(awards)) do
      local old = redis.call('HGET', keys[1], award.user)
      local gain = worth(award) - (old and worth(cjson.decode(old)) or 0)
      if gain > 0 then
        redis.call('HSET', keys[1], award.user, cjson.encode(award))
        redis.call('ZINCRBY', keys[2], string.format('%.0f', gain), award.user)
        if not old then redis.call('HINCRBY', keys[3], award.user, 1) end
      end
    end
    redis.call('HSET', keys[4], parcel, awards)
  end`;

/**
 * keys: those of keepBest, then unrated, solves, boards.
 * args: parcel id, awards, level id, board, solve id, solve, 1 if the level has no par.
 */
export const RECORD_WIN = `${KEEP_BEST}
  local function recordWin(keys, args)
    local parcel, awards, level, board, solveId, solve, unrated = unpack(args)
    redis.call('HSETNX', keys[6], solveId, solve)
    redis.call('HSETNX', keys[7], level, board)
    if unrated == '1' then redis.call('SADD', keys[5], level) end
    keepBest(keys, parcel, awards)
  end`;

/** KEYS: those of keepBest, then unrated. ARGV: parcel id, awards, level id. */
export const RATE_LEVEL: Script = {
  name: 'sokobanRateLevel',
  lua: `${KEEP_BEST}
    keepBest(KEYS, ARGV[1], ARGV[2])
    redis.call('SREM', KEYS[5], ARGV[3])`,
};

/** raise keeps the better of two scores on a level, so it is safe to repeat. */
const RAISE = `${WORTH}
  local function raise(progress, level, score)
    local old = redis.call('HGET', progress, level)
    if not old or worth(cjson.decode(score)) > worth(cjson.decode(old)) then
      redis.call('HSET', progress, level, score)
    end
  end`;

/** KEYS: progress. ARGV: level id, score. */
export const RAISE_PROGRESS: Script = {
  name: 'sokobanRaiseProgress',
  lua: `${RAISE}
    raise(KEYS[1], ARGV[1], ARGV[2])`,
};

/**
 * keys: the pack or draft that the win proves a level of, packs, then each player's pack progress.
 * args: level id, the solution (empty if it proves nothing), pack id (empty for a draft), then each player's score.
 */
export const RECORD_CASUAL_WIN = `${RAISE}${KEEP_PROOF}
  local function recordCasualWin(keys, args)
    local level, solution, pack = unpack(args, 1, 3)
    if solution ~= '' then keepProof(keys[1], keys[2], pack, level, solution) end
    for at = 3, #keys do raise(keys[at], level, args[at + 1]) end
  end`;

/**
 * KEYS: ranking, solved counts. ARGV: page from 1, page size, viewer.
 * Returns the number of players, the page (the last, if the one asked for is past it), its rows,
 * and the viewer's row or false. A row is user, score, rank, levels solved.
 */
export const RANKING_PAGE: Script = {
  name: 'sokobanRankingPage',
  lua: `
    local function row(user)
      local score = redis.call('ZSCORE', KEYS[1], user)
      if not score then return false end
      local rank = redis.call('ZCOUNT', KEYS[1], '(' .. score, '+inf') + 1
      return { user, score, rank, redis.call('HGET', KEYS[2], user) }
    end
    local players, size = redis.call('ZCARD', KEYS[1]), tonumber(ARGV[2])
    local page = math.max(1, math.min(tonumber(ARGV[1]), math.ceil(players / size)))
    local rows = {}
    for index, user in ipairs(redis.call('ZREVRANGE', KEYS[1], (page - 1) * size, page * size - 1)) do
      rows[index] = row(user)
    end
    return { players, page, rows, row(ARGV[3]) }`,
};
