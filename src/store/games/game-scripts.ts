import { REQUEST_SECONDS } from '../origin.ts';
import { DECODED, type LuaScript } from '../redis/script.ts';
import { RECORD_WIN } from '../scores/score-scripts.ts';

/**
 * KEYS: game, done, undone, channel, request. ARGV: user.
 * Returns false for no game. Else: setup, state, look, when the user last acted in the game, hint, revision,
 * the top of each history list, the games in the public and the user's seat, and whether the request is a repeat.
 */
export const LOAD_GAME: LuaScript = {
  name: 'sokobanLoadGame',
  onlyReads: true,
  lua: `
    local game = redis.call('HMGET', KEYS[1], 'setup', 'state', 'look', 'actor:' .. ARGV[1], 'hint', 'revision')
    if not game[1] and not game[2] then return false end
    local seats = redis.call('HMGET', KEYS[4], 'game:public', 'game:' .. ARGV[1])
    return {
      game[1], game[2], game[3], game[4], game[5], game[6],
      redis.call('LINDEX', KEYS[2], -1), redis.call('LINDEX', KEYS[3], -1),
      seats[1], seats[2], redis.call('EXISTS', KEYS[5]),
    }`,
};

/**
 * Stores one action, together with the win that it made, if any.
 * KEYS: game, done, undone, channel, request, then the win's. ARGV: game id, seat, user, the revision that
 * was read, new state, operation (append, undo, redo or clear), the entry to append or the number to undo,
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
    redis.call('HSET', KEYS[4], 'touched:' .. user, seat)
    if boxMoved == '1' then redis.call('HDEL', KEYS[1], 'hint') end
    if operation == 'append' then
      redis.call('RPUSH', KEYS[2], operand)
      redis.call('DEL', KEYS[3])
    elseif operation == 'undo' then
      for _ = 1, tonumber(operand) do redis.call('RPUSH', KEYS[3], redis.call('RPOP', KEYS[2])) end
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

/**
 * Gives a seat to a game, and shelves the game that had it.
 * KEYS: channel, shelf, request, game, the seat's current game, then any keys to delete.
 * ARGV: seat, user, game id, its shelf slot, setup, look, state (empty unless the game is new), the
 * current game's id and revision as they were read (empty for none), its slot and shelf entry
 * (empty if it is not to be kept).
 */
export const SEAT_GAME: LuaScript = {
  name: 'sokobanSeatGame',
  lua: `
    local seat, user, id, slot, setup, look, state, oldId, oldRevision, oldSlot, oldEntry = unpack(ARGV)
    if redis.call('EXISTS', KEYS[3]) == 1 then return 'repeated' end
    if (redis.call('HGET', KEYS[1], 'game:' .. seat) or '') ~= oldId then return 'conflict' end
    if oldId ~= '' and redis.call('HGET', KEYS[5], 'revision') ~= oldRevision then return 'conflict' end

    redis.call('SET', KEYS[3], '', 'EX', ${REQUEST_SECONDS})
    if oldEntry ~= '' and oldId ~= id then redis.call('HSET', KEYS[2], oldSlot, oldEntry) end
    redis.call('HDEL', KEYS[2], slot)
    if KEYS[6] then redis.call('DEL', unpack(KEYS, 6)) end
    redis.call('HSET', KEYS[4], 'setup', setup, 'look', look)
    if state ~= '' then redis.call('HSET', KEYS[4], 'revision', 0, 'state', state) end
    redis.call('HSET', KEYS[1], 'game:' .. seat, id, 'touched:' .. user, seat)
    return 'ok'`,
};

/** KEYS: game, channel. ARGV: look, user, seat. It does not bring back a deleted game. */
export const SAVE_BOARD_STYLE: LuaScript = {
  name: 'sokobanSaveBoardStyle',
  lua: `
    if redis.call('EXISTS', KEYS[1]) == 0 then return end
    redis.call('HSET', KEYS[1], 'look', ARGV[1])
    redis.call('HSET', KEYS[2], 'touched:' .. ARGV[2], ARGV[3])`,
};

/**
 * Deletes a game, and takes it out of its seat or off its shelf.
 * KEYS: game, done, undone, channel, shelf. ARGV: game id, seat, shelf slot, the revision that was
 * read (empty for any).
 */
export const DELETE_GAME: LuaScript = {
  name: 'sokobanDeleteGame',
  lua: `${DECODED}
    local id, seat, slot, revision = unpack(ARGV)
    if revision ~= '' and redis.call('HGET', KEYS[1], 'revision') ~= revision then return end
    if redis.call('HGET', KEYS[4], 'game:' .. seat) == id then redis.call('HDEL', KEYS[4], 'game:' .. seat) end
    local entry = decoded(redis.call('HGET', KEYS[5], slot))
    if entry and entry.game == id then redis.call('HDEL', KEYS[5], slot) end
    redis.call('UNLINK', KEYS[1], KEYS[2], KEYS[3])`,
};

/**
 * Takes a game out of the seats and off the shelves that a user can reach, and leaves its record.
 * KEYS: channel, the public shelf, the user's shelf. ARGV: game id, user.
 */
export const UNSEAT_GAME: LuaScript = {
  name: 'sokobanUnseatGame',
  onlyRemoves: true,
  lua: `${DECODED}
    for _, seat in ipairs({ 'game:public', 'game:' .. ARGV[2] }) do
      if redis.call('HGET', KEYS[1], seat) == ARGV[1] then redis.call('HDEL', KEYS[1], seat) end
    end
    for shelf = 2, 3 do
      local flat = redis.call('HGETALL', KEYS[shelf])
      for at = 1, #flat, 2 do
        if (decoded(flat[at + 1]) or {}).game == ARGV[1] then redis.call('HDEL', KEYS[shelf], flat[at]) end
      end
    end`,
};
