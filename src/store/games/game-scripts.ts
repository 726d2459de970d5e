import { REQUEST_SECONDS } from '../origin.ts';
import { DECODED, type LuaScript } from '../redis/script.ts';
import { RECORD_WIN } from '../scores/score-scripts.ts';

/**
 * KEYS: game, done, undone, channel, request, event. ARGV: user.
 * Returns false for no game. Else: setup, state, look, when the user last acted in the game, hint, revision,
 * message, the user's star limit, zoom, the top of each history list, the games in the public and the user's seat,
 * whether the request is a repeat, and any event that has not closed.
 */
export const LOAD_GAME: LuaScript = {
  name: 'sokobanLoadGame',
  onlyReads: true,
  lua: `
    local game = redis.call('HMGET', KEYS[1],
      'setup', 'state', 'look', 'actor:' .. ARGV[1], 'hint', 'revision', 'message', 'stars:' .. ARGV[1], 'zoom')
    if not game[1] and not game[2] then return false end
    local seats = redis.call('HMGET', KEYS[4], 'game:public', 'game:' .. ARGV[1])
    return {
      game[1], game[2], game[3], game[4], game[5], game[6], game[7], game[8], game[9],
      redis.call('LINDEX', KEYS[2], -1), redis.call('LINDEX', KEYS[3], -1),
      seats[1], seats[2], redis.call('EXISTS', KEYS[5]), redis.call('HGET', KEYS[6], 'running'),
    }`,
};

/**
 * Stores one action, together with the win that it made, if any.
 * KEYS: game, done, undone, channel, request, then the win's. ARGV: game id, seat, user, the revision that
 * was read, new state, operation (append, undo, redo or clear), the entry to append or an `UndoArgument`,
 * 1 if a box moved, the time, then any `WinArgument`.
 * Returns conflict, repeated, or ok with the new top of each history list and the hint.
 */
export const SAVE_ACTION: LuaScript = {
  name: 'sokobanSaveAction',
  lua: `${RECORD_WIN}
    local id, seat, user, revision, state, operation, operand, boxMoved, at, winJson = unpack(ARGV)
    if redis.call('EXISTS', KEYS[5]) == 1 then return { 'repeated' } end
    if redis.call('HGET', KEYS[4], 'game:' .. seat) ~= id then return { 'conflict' } end
    if redis.call('HGET', KEYS[1], 'revision') ~= revision then return { 'conflict' } end
    local win = winJson and cjson.decode(winJson)
    if win and hasConflict(win) then return { 'conflict' } end

    redis.call('SET', KEYS[5], '', 'EX', ${REQUEST_SECONDS})
    redis.call('HSET', KEYS[1], 'revision', revision + 1, 'state', state, 'actor:' .. user, at)
    redis.call('HSET', KEYS[4], 'touched:' .. user, seat, 'last:' .. user, id)
    if boxMoved == '1' then redis.call('HDEL', KEYS[1], 'hint') end
    if operation == 'append' then
      redis.call('RPUSH', KEYS[2], operand)
      redis.call('DEL', KEYS[3])
    elseif operation == 'undo' then
      local undo = cjson.decode(operand)
      for _ = 1, undo.count do redis.call('RPUSH', KEYS[3], redis.call('RPOP', KEYS[2])) end
      if undo.split then
        redis.call('RPUSH', KEYS[2], undo.split[1])
        redis.call('LSET', KEYS[3], -1, undo.split[2])
      end
    elseif operation == 'redo' then
      redis.call('RPUSH', KEYS[2], redis.call('RPOP', KEYS[3]))
    else
      redis.call('DEL', KEYS[2], KEYS[3])
    end
    if win then recordWin(win) end
    return {
      'ok', redis.call('LINDEX', KEYS[2], -1), redis.call('LINDEX', KEYS[3], -1),
      redis.call('HGET', KEYS[1], 'hint'),
    }`,
};

/** KEYS: game, done. Returns the game's hash, and its undo history unless that is long. */
export const LOAD_DETAILS: LuaScript = {
  name: 'sokobanLoadDetails',
  onlyReads: true,
  lua: `
    local isShort = redis.call('LLEN', KEYS[2]) <= 500
    return { redis.call('HGETALL', KEYS[1]), isShort and redis.call('LRANGE', KEYS[2], 0, -1) }`,
};

/** KEYS: game, done. ARGV: revision. Returns the undo history, or false if the revision has changed. */
export const LOAD_HISTORY: LuaScript = {
  name: 'sokobanLoadHistory',
  onlyReads: true,
  lua: `return redis.call('HGET', KEYS[1], 'revision') == ARGV[1] and redis.call('LRANGE', KEYS[2], 0, -1)`,
};

/**
 * A hint does not change the revision, so it never makes another player's press outdated.
 * KEYS: game, done, undone, channel, request. ARGV: seat, user, the revision that was read, hint.
 */
export const SAVE_HINT: LuaScript = {
  name: 'sokobanSaveHint',
  lua: `
    local seat, user, revision, hint = unpack(ARGV)
    if redis.call('EXISTS', KEYS[5]) == 1 then return 'repeated' end
    if redis.call('HGET', KEYS[1], 'revision') ~= revision then return 'conflict' end
    redis.call('SET', KEYS[5], '', 'EX', ${REQUEST_SECONDS})
    redis.call('HSET', KEYS[1], 'hint', hint)
    redis.call('HSET', KEYS[4], 'touched:' .. user, seat)
    return 'ok'`,
};

/** KEYS: game, channel. ARGV: look, user, seat, zoom. It does not bring back a deleted game. */
export const SAVE_BOARD_STYLE: LuaScript = {
  name: 'sokobanSaveBoardStyle',
  lua: `
    if redis.call('EXISTS', KEYS[1]) == 0 then return end
    redis.call('HSET', KEYS[1], 'look', ARGV[1], 'zoom', ARGV[4])
    redis.call('HSET', KEYS[2], 'touched:' .. ARGV[2], ARGV[3])`,
};

/** KEYS: game. ARGV: user, stars. It does not bring back a deleted game, or raise a limit. */
export const SAVE_STAR_LIMIT: LuaScript = {
  name: 'sokobanSaveStarLimit',
  lua: `
    local field = 'stars:' .. ARGV[1]
    if redis.call('EXISTS', KEYS[1]) == 0 or redis.call('HGET', KEYS[1], field) == '1' then return end
    redis.call('HSET', KEYS[1], field, ARGV[2])`,
};

/**
 * Records which message shows a game, and returns the one that no longer should.
 * KEYS: game, and if the message was edited, the game that it showed before. ARGV: a `BoardMessage`.
 * Of two new messages the later is kept, whichever is reported first.
 */
export const SAVE_MESSAGE: LuaScript = {
  name: 'sokobanSaveMessage',
  onlyRemoves: true,
  lua: `${DECODED}
    if KEYS[2] and redis.call('HGET', KEYS[2], 'message') == ARGV[1] then redis.call('HDEL', KEYS[2], 'message') end
    if redis.call('EXISTS', KEYS[1]) == 0 then return end
    local json = redis.call('HGET', KEYS[1], 'message')
    local old, id = (decoded(json) or {}).id, cjson.decode(ARGV[1]).id
    if old == id then return end
    if old and not KEYS[2] and (#old > #id or (#old == #id and old > id)) then return ARGV[1] end
    redis.call('HSET', KEYS[1], 'message', ARGV[1])
    return json`,
};
