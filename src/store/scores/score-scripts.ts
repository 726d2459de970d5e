import { RAISE_BEST } from '../bests/best-store.ts';
import { RECORD_EVENT_SOLVE } from '../events/event-scripts.ts';
import { SAVE_PROOF } from '../levels/pack-store.ts';
import { RECORD_FINISH } from '../races/race-store.ts';
import { DECODED, type LuaScript } from '../redis/script.ts';
import { SAVE_CHALLENGE } from './challenge-store.ts';
import { STAR } from './points.ts';

const POINTS = `${DECODED}
  local function points(award) return award.stars * ${STAR} - award.moves end`;

/** Keeps the better of two scores on a level, so it is safe to repeat. */
const RAISE_SCORE = `
  local function raiseScore(progress, level, score)
    local old = decoded(redis.call('HGET', progress, level))
    if not old or points(cjson.decode(score)) > points(old) then
      redis.call('HSET', progress, level, score)
    end
  end`;

/** Keeps the higher of two scores in a sorted set, and lists that set in `score-keys`. */
const RAISE_RANK = `
  local function raiseRank(scoreKeys, ranking, user, score)
    local old = redis.call('ZSCORE', ranking, user)
    if not old or tonumber(score) > tonumber(old) then redis.call('ZADD', ranking, score, user) end
    redis.call('SADD', scoreKeys, ranking)
  end`;

/**
 * Takes a `ScoringArgument`. Keeps each award that beats its player's best on the level, moves the rankings
 * by the difference, and puts the awards in the outbox. It is safe to repeat.
 */
const APPLY_AWARDS = `
  local function applyAwards(scoring)
    local keys = scoring.keys
    for at, award in ipairs(cjson.decode(scoring.awards)) do
      local json = redis.call('HGET', keys.best, award.user)
      local copy = json and redis.call('HGET', scoring.userScores[at], award.level)
      local old = decoded(json) or decoded(copy) or { stars = 0, moves = 0 }
      if points(award) > points(old) then
        award.lurd = nil
        redis.call('HSET', keys.best, award.user, cjson.encode(award))
        redis.call('HSET', scoring.userScores[at], award.level, cjson.encode({ stars = award.stars, moves = award.moves }))
        redis.call('ZINCRBY', keys.ranking, string.format('%.0f', points(award) - points(old)), award.user)
        if not json then redis.call('HINCRBY', keys.solvedCounts, award.user, 1) end
        if award.stars > old.stars then redis.call('ZINCRBY', keys.week, award.stars - old.stars, award.user) end
      end
    end
    redis.call('SADD', keys.scoreKeys, keys.best, keys.ranking, keys.solvedCounts, keys.week)
    redis.call('HSET', keys.outbox, scoring.outboxId, scoring.awards)
  end`;

/**
 * Both functions take a `WinArgument`. What a win says of records, a first daily win, an event or a race was decided
 * on an earlier read, and hasConflict tells whether that has changed.
 */
export const RECORD_WIN = `${POINTS}${RAISE_SCORE}${RAISE_RANK}${APPLY_AWARDS}${SAVE_PROOF}${RAISE_BEST}${SAVE_CHALLENGE}
  ${RECORD_EVENT_SOLVE}${RECORD_FINISH}
  local function hasConflict(win)
    if (win.event and isEventOver(win.event)) or (win.race and cannotFinish(win.race)) then return true end
    local ranked = win.ranked
    if not ranked then return false end
    for _, record in ipairs(ranked.records) do
      if (redis.call('ZREVRANGE', record.key, 0, 0, 'WITHSCORES')[2] or '') ~= record.top then return true end
    end
    return ranked.daily and redis.call('HEXISTS', ranked.daily.wins, ranked.daily.user) == 1
  end

  local function recordRanked(level, ranked)
    local keys, daily = ranked.keys, ranked.daily
    if redis.call('HSETNX', keys.solves, ranked.solveId, ranked.solve) == 1 and not daily then
      local log = redis.call('HGET', ranked.solveLog, level) or ''
      redis.call('HSET', ranked.solveLog, level, log .. ranked.solveId .. ':' .. #ranked.solve .. ' ')
    end
    redis.call('HSETNX', keys.boards, level, ranked.board)
    for _, userSolves in ipairs(ranked.userSolves) do
      redis.call('SADD', userSolves, ranked.solveId)
      redis.call('SADD', keys.scoreKeys, userSolves)
    end
    if ranked.isUnrated then redis.call('HSET', keys.unratedSolves, ranked.solveId, level) end
    for _, record in ipairs(ranked.records) do raiseRank(keys.scoreKeys, record.key, record.user, record.score) end
    if daily then
      redis.call('HSET', daily.wins, daily.user, daily.win)
      redis.call('SADD', keys.scoreKeys, daily.wins)
      if daily.score then raiseRank(keys.scoreKeys, daily.ranking, daily.user, daily.score) end
      for _, days in ipairs(daily.streaks) do redis.call('SADD', days, daily.day) end
    end
    applyAwards(ranked)
  end

  local function recordWin(win)
    local proof = win.proof
    if win.ranked then recordRanked(win.level, win.ranked) end
    if proof then saveProof(proof.holder, proof.packs, proof.pack, win.level, proof.solution) end
    for _, progress in ipairs(win.packProgress) do raiseScore(progress.key, win.level, progress.score) end
    if win.best then raiseBest(win.best.key, win.level, win.best.solve) end
    if win.event then recordEventSolve(win.level, win.event) end
    if win.race then recordFinish(win.race) end
    if win.challenge then saveChallenge(win.challenge) end
  end`;

/**
 * Rates a solve and takes it off the unrated list in one step, so that none is dropped unrated.
 * KEYS: solves, unrated solves, then the scoring's. ARGV: solve id, the solve as it was read (empty if it is
 * gone), then a `ScoringArgument` if it needs rating. A solve that has changed since stays on the list.
 */
export const RATE_SOLVE: LuaScript = {
  name: 'sokobanRateSolve',
  lua: `${POINTS}${APPLY_AWARDS}
    if (redis.call('HGET', KEYS[1], ARGV[1]) or '') ~= ARGV[2] then return end
    redis.call('HDEL', KEYS[2], ARGV[1])
    if not ARGV[3] then return end
    local scoring = cjson.decode(ARGV[3])
    redis.call('HSET', KEYS[1], ARGV[1], scoring.solve)
    applyAwards(scoring)`,
};

/**
 * Deletes solves that are in a player's log, unless one has become somebody's best.
 * KEYS: solve log, solves, unrated solves, best, then the sets of their players' solves. ARGV: level id, a list of
 * those players as JSON, then solve ids.
 */
export const DROP_SOLVES: LuaScript = {
  name: 'sokobanDropSolves',
  onlyRemoves: true,
  lua: `${DECODED}
    local isDropped, log = {}, ''
    for at = 3, #ARGV do isDropped[ARGV[at]] = true end
    for _, user in ipairs(cjson.decode(ARGV[2])) do
      isDropped[(decoded(redis.call('HGET', KEYS[4], user)) or {}).solve or ''] = nil
    end
    for entry, id in (redis.call('HGET', KEYS[1], ARGV[1]) or ''):gmatch('((%w+):%d+ )') do
      if isDropped[id] then
        redis.call('HDEL', KEYS[2], id)
        redis.call('HDEL', KEYS[3], id)
        for at = 5, #KEYS do redis.call('SREM', KEYS[at], id) end
      else log = log .. entry end
    end
    if log == '' then redis.call('HDEL', KEYS[1], ARGV[1]) else redis.call('HSET', KEYS[1], ARGV[1], log) end`,
};

/** KEYS: score keys, ranking. ARGV: user, score. */
export const RAISE_RANKING: LuaScript = {
  name: 'sokobanRaiseRanking',
  lua: `${RAISE_RANK}
    raiseRank(KEYS[1], KEYS[2], ARGV[1], ARGV[2])`,
};

/** KEYS: progress. ARGV: level id, score. */
export const RAISE_PROGRESS: LuaScript = {
  name: 'sokobanRaiseProgress',
  lua: `${POINTS}${RAISE_SCORE}
    raiseScore(KEYS[1], ARGV[1], ARGV[2])`,
};
