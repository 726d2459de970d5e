import { REQUEST_SECONDS } from '../origin.ts';
import { DECODED, type LuaScript } from '../redis/script.ts';

/** Takes a game out of a seat, or off that seat's shelf. */
const TAKE_OUT = `${DECODED}
  local function takeOut(channel, shelf, id, seat, slot)
    if redis.call('HGET', channel, 'game:' .. seat) == id then redis.call('HDEL', channel, 'game:' .. seat) end
    if (decoded(redis.call('HGET', shelf, slot)) or {}).game == id then redis.call('HDEL', shelf, slot) end
  end`;

/** KEYS: shelf. ARGV: the hash of its entries as they were last read. Returns their hash now, and them if that differs. */
export const LOAD_SHELF: LuaScript = {
  name: 'sokobanLoadShelf',
  onlyReads: true,
  lua: `
    local lines = table.concat(redis.call('HVALS', KEYS[1]), '\\n')
    local hash = redis.sha1hex(lines)
    return { hash, hash ~= ARGV[1] and lines }`,
};

/** Where a game is, and its revision as it was read. */
export interface PlaceArgument {
  readonly id: string;
  readonly revision: string;
  readonly seat: string;
  readonly slot: string;
}

export interface SeatArgument {
  readonly id: string;
  readonly seat: string;
  readonly slot: string;
  /** Absent for a new game. */
  readonly from: PlaceArgument | undefined;
  /** The game in the seat, with its shelf entry if it is kept. */
  readonly current: (PlaceArgument & { readonly entry: string | undefined }) | undefined;
  /** The games to take off the shelf, which are deleted. */
  readonly dropped: readonly string[];
  /** Names and values to set in the game's hash and in the channel's, and a name to delete from the game's. */
  readonly gameFields: readonly string[];
  readonly channelFields: readonly string[];
  readonly staleField: string;
}

/**
 * Gives a seat to a game, and shelves the game that had it.
 * KEYS: channel, shelf, request, game, the seat's current game, the shelf that the game comes from, then any
 * keys to delete. ARGV: a `SeatArgument`.
 */
export const SEAT_GAME: LuaScript = {
  name: 'sokobanSeatGame',
  lua: `${TAKE_OUT}
    local game = cjson.decode(ARGV[1])
    local from, current = game.from, game.current
    if redis.call('EXISTS', KEYS[3]) == 1 then return 'repeated' end
    if redis.call('HGET', KEYS[1], 'game:' .. game.seat) ~= (current and current.id or false) then return 'conflict' end
    if current and redis.call('HGET', KEYS[5], 'revision') ~= current.revision then return 'conflict' end
    if from and redis.call('HGET', KEYS[4], 'revision') ~= from.revision then return 'conflict' end
    local droppedSlots = {}
    if #game.dropped > 0 then
      local slots, flat = {}, redis.call('HGETALL', KEYS[2])
      for at = 1, #flat, 2 do slots[(decoded(flat[at + 1]) or {}).game or ''] = flat[at] end
      for at, id in ipairs(game.dropped) do
        if not slots[id] then return 'conflict' end
        droppedSlots[at] = slots[id]
      end
    end

    redis.call('SET', KEYS[3], '', 'EX', ${REQUEST_SECONDS})
    for _, slot in ipairs(droppedSlots) do redis.call('HDEL', KEYS[2], slot) end
    if from then takeOut(KEYS[1], KEYS[6], game.id, from.seat, from.slot) end
    if current and current.entry then redis.call('HSET', KEYS[2], current.slot, current.entry) end
    redis.call('HDEL', KEYS[2], game.slot)
    for at = 7, #KEYS do redis.call('UNLINK', KEYS[at]) end
    redis.call('HDEL', KEYS[4], game.staleField)
    redis.call('HSET', KEYS[4], unpack(game.gameFields))
    redis.call('HSET', KEYS[1], 'game:' .. game.seat, game.id, unpack(game.channelFields))
    return 'ok'`,
};

/**
 * Deletes a game, and takes it out of its seat or off its shelf.
 * KEYS: game, done, undone, channel, shelf. ARGV: game id, seat, shelf slot, the revision that was
 * read (empty for any).
 */
export const DELETE_GAME: LuaScript = {
  name: 'sokobanDeleteGame',
  lua: `${TAKE_OUT}
    local id, seat, slot, revision = unpack(ARGV)
    if revision ~= '' and redis.call('HGET', KEYS[1], 'revision') ~= revision then return end
    takeOut(KEYS[4], KEYS[5], id, seat, slot)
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
