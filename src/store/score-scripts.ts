import { KEEP_PROOF } from './pack-store.ts';
import { DECODED, type Script } from './script.ts';

/**
 * A ranking score is stars × STAR − moves, so one sorted set orders by stars and then by fewest
 * moves. It is exact in a double up to two million stars and four billion moves a player.
 */
export const STAR = 2 ** 32;

const WORTH = `${DECODED}
  local function worth(award) return award.stars * ${STAR} - award.moves end`;

/** raise keeps the better of two scores on a level, so it is safe to repeat. */
const RAISE = `${WORTH}
  local function raise(progress, level, score)
    local old = decoded(redis.call('HGET', progress, level))
    if not old or worth(cjson.decode(score)) > worth(old) then
      redis.call('HSET', progress, level, score)
    end
  end`;

/** lift keeps the higher of two scores in a sorted set, and lists that set among the scope's score keys. */
const LIFT = `
  local function lift(index, ranking, user, score)
    local old = redis.call('ZSCORE', ranking, user)
    if not old or tonumber(score) > tonumber(old) then redis.call('ZADD', ranking, score, user) end
    redis.call('SADD', index, ranking)
  end`;

/**
 * keepBest keeps each award that beats its player's best on the level, moves the rankings by the
 * difference, and queues the awards for the players' own scopes. Repeating it changes nothing.
 * It takes a `Scoring` from wins.ts, which names its keys.
 */
const KEEP_BEST = `${WORTH}
  local function keepBest(scoring)
    local keys = scoring.keys
    for at, award in ipairs(cjson.decode(scoring.awards)) do
      local json = redis.call('HGET', keys.best, award.user)
      local copy = json and redis.call('HGET', scoring.ownScores[at], award.level)
      local old = decoded(json) or decoded(copy) or { stars = 0, moves = 0 }
      if worth(award) > worth(old) then
        redis.call('HSET', keys.best, award.user, cjson.encode(award))
        redis.call('HSET', scoring.ownScores[at], award.level, cjson.encode({ stars = award.stars, moves = award.moves }))
        redis.call('ZINCRBY', keys.ranking, string.format('%.0f', worth(award) - worth(old)), award.user)
        if not json then redis.call('HINCRBY', keys.solvedCounts, award.user, 1) end
        if award.stars > old.stars then redis.call('ZINCRBY', keys.week, award.stars - old.stars, award.user) end
      end
    end
    redis.call('SADD', keys.index, keys.best, keys.ranking, keys.solvedCounts, keys.week)
    redis.call('HSET', keys.outbox, scoring.parcel, scoring.awards)
  end`;

/**
 * Both take a `RankedWin` from wins.ts. What a win message says of records and of a first daily win
 * was decided on an earlier read, and standsAsRead tells whether that still holds.
 */
export const RECORD_WIN = `${KEEP_BEST}${LIFT}
  local function standsAsRead(win)
    for _, record in ipairs(win.records) do
      if (redis.call('ZREVRANGE', record.key, 0, 0, 'WITHSCORES')[2] or '') ~= record.top then return false end
    end
    return not win.daily or redis.call('HEXISTS', win.daily.wins, win.daily.user) == 0
  end

  local function recordWin(win)
    local keys, daily = win.keys, win.daily
    redis.call('HSETNX', keys.solves, win.solveId, win.solve)
    redis.call('HSETNX', keys.boards, win.level, win.board)
    if win.isUnrated then redis.call('SADD', keys.unrated, win.level) end
    for _, record in ipairs(win.records) do lift(keys.index, record.key, record.user, record.score) end
    if daily then
      redis.call('HSET', daily.wins, daily.user, daily.win)
      redis.call('SADD', keys.index, daily.wins)
      if daily.score then lift(keys.index, daily.ranking, daily.user, daily.score) end
      for _, days in ipairs(daily.streaks) do redis.call('SADD', days, daily.day) end
    end
    keepBest(win)
  end`;

/**
 * KEYS: those of the scoring. ARGV: a `Scoring`, the solve as it was read.
 * A solve that has been rated or erased since is left alone.
 */
export const RATE_SOLVE: Script = {
  name: 'sokobanRateSolve',
  lua: `${KEEP_BEST}
    local scoring = cjson.decode(ARGV[1])
    if redis.call('HGET', scoring.keys.solves, scoring.solveId) ~= ARGV[2] then return end
    redis.call('HSET', scoring.keys.solves, scoring.solveId, scoring.solve)
    keepBest(scoring)`,
};

/** KEYS: score keys, ranking. ARGV: user, score. */
export const LIFT_SCORE: Script = {
  name: 'sokobanLiftScore',
  lua: `${LIFT}
    lift(KEYS[1], KEYS[2], ARGV[1], ARGV[2])`,
};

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
