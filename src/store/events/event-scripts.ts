import { DECODED, type LuaScript } from '../redis/script.ts';
import { STAR } from '../scores/points.ts';

/**
 * Both functions take an `EventWinArgument`. An entrant's score is levels × STAR − moves. Their member of the
 * ranking begins with the time of their latest improvement, counted down, so that Redis orders a tie by it.
 */
export const RECORD_EVENT_SOLVE = `
  local function isEventOver(win)
    return (decoded(redis.call('HGET', win.eventKey, 'running')) or {}).id ~= win.event
  end

  local function recordEventSolve(level, win)
    if redis.call('HGET', win.solves, 'event') ~= win.event then
      redis.call('DEL', win.solves)
      redis.call('HSET', win.solves, 'event', win.event)
    end
    local old = decoded(redis.call('HGET', win.solves, level))
    if old and #old.lurd <= win.moves then return end
    redis.call('HSET', win.solves, level, win.solve)

    local member, score = redis.call('HGET', win.entrants, win.user), 0
    if member then
      score = redis.call('ZSCORE', win.ranking, member) or 0
      redis.call('ZREM', win.ranking, member)
    end
    if not member or win.member < member then member = win.member end
    score = score + (old and #old.lurd or ${STAR}) - win.moves
    redis.call('ZADD', win.ranking, string.format('%.0f', score), member)
    redis.call('HSET', win.entrants, win.user, member)
  end`;

/**
 * Replaces the last event, unless it is still running or the new one's pack has gone.
 * KEYS: event, ranking, entrants, packs. ARGV: the event, its level ids, a member's pack's id or nothing.
 */
export const START_EVENT: LuaScript = {
  name: 'sokobanStartEvent',
  lua: `${DECODED}
    if decoded(redis.call('HGET', KEYS[1], 'running')) then return 'conflict' end
    if ARGV[3] and redis.call('HEXISTS', KEYS[4], 'pack:' .. ARGV[3]) == 0 then return 'conflict' end
    redis.call('UNLINK', KEYS[1], KEYS[2], KEYS[3])
    redis.call('HSET', KEYS[1], 'running', ARGV[1], 'levels', ARGV[2])
    return 'ok'`,
};

/** KEYS: event. ARGV: its id, the event as it ends. No win counts after this. */
export const CLOSE_EVENT: LuaScript = {
  name: 'sokobanCloseEvent',
  lua: `${DECODED}
    if (decoded(redis.call('HGET', KEYS[1], 'running')) or {}).id ~= ARGV[1] then return end
    redis.call('HDEL', KEYS[1], 'running')
    redis.call('HSET', KEYS[1], 'closed', ARGV[2])`,
};

/** KEYS: event. ARGV: its id, what became of its role. */
export const SAVE_ROLE_RESULT: LuaScript = {
  name: 'sokobanSaveRoleResult',
  lua: `${DECODED}
    if (decoded(redis.call('HGET', KEYS[1], 'closed')) or {}).id == ARGV[1] then
      redis.call('HSET', KEYS[1], 'role-result', ARGV[2])
    end`,
};

/** KEYS: ranking, entrants, the user's solves. ARGV: user. Returns 1 if anything of theirs was there. */
export const REMOVE_ENTRANT: LuaScript = {
  name: 'sokobanRemoveEntrant',
  onlyRemoves: true,
  lua: `
    redis.call('ZREM', KEYS[1], redis.call('HGET', KEYS[2], ARGV[1]) or '')
    return math.max(redis.call('HDEL', KEYS[2], ARGV[1]), redis.call('UNLINK', KEYS[3]))`,
};

/** KEYS: roles, entrants. ARGV: field, user. A winner who has been erased is not written back. */
export const SAVE_ROLE_HOLDER: LuaScript = {
  name: 'sokobanSaveRoleHolder',
  lua: `if redis.call('HEXISTS', KEYS[2], ARGV[2]) == 1 then redis.call('HSET', KEYS[1], ARGV[1], '') end`,
};
