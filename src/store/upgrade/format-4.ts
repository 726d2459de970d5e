// Takes data from format 3 to 4, where a solo game is in its owner's seat and no longer in the public one.
// Every step is safe to repeat.

import { UnreadableGameError, WrongTypeError } from '../errors.ts';
import { parseSetup, parseState } from '../games/game-records.ts';
import { PUBLIC_SEAT, type ShelfEntry, shelfSlot, toShelfEntry } from '../games/seats.ts';
import { PLACE_KEYS } from '../key-table.ts';
import type { ParsedKey, Scope } from '../keys.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';
import { upgradeEachKey } from './each-key.ts';

/**
 * Moves the public seat's game to its owner's seat, and shelves the private game that was there. If the owner
 * used that private game more recently, it stays, and the solo game is shelved instead.
 * KEYS: channel, the owner's shelf. ARGV: owner, game id, its slot and entry, the private game's slot and entry.
 */
const MOVE_SEATED: LuaScript = {
  name: 'sokobanMoveSeatedSolo',
  lua: `
    local owner, id, slot, entry, privateSlot, privateEntry = unpack(ARGV)
    if redis.call('HGET', KEYS[1], 'game:public') ~= id then return end
    redis.call('HDEL', KEYS[1], 'game:public')
    if privateSlot and redis.call('HGET', KEYS[1], 'touched:' .. owner) == owner then
      return redis.call('HSET', KEYS[2], slot, entry)
    end
    if privateSlot then redis.call('HSET', KEYS[2], privateSlot, privateEntry) end
    redis.call('HSET', KEYS[1], 'game:' .. owner, id, 'touched:' .. owner, owner)`,
};

/** KEYS: the public shelf, the owner's shelf. ARGV: the old slot, the new slot, the entry. */
const MOVE_SHELVED: LuaScript = {
  name: 'sokobanMoveShelvedSolo',
  lua: `if redis.call('HDEL', KEYS[1], ARGV[1]) == 1 then redis.call('HSET', KEYS[2], ARGV[2], ARGV[3]) end`,
};

/** The game in a seat as it would be shelved. One that is damaged is left for `start` to deal with. */
async function loadSeated(db: Database, scope: Scope, channelKey: string, seat: string) {
  const [id] = await db.loadFields(channelKey, [`game:${seat}`]);
  if (!id) return undefined;
  try {
    const fields = await db.loadHash(db.keys.game(scope, id));
    const [setup, state] = [parseSetup(id, fields.setup), parseState(id, fields.state ?? null)];
    const entry = toShelfEntry({ id, setup, state }, state.run?.lastAt ?? setup.startedAt);
    return { id, setup, shelved: [shelfSlot(setup), JSON.stringify(entry)] };
  } catch (error) {
    if (error instanceof UnreadableGameError || error instanceof WrongTypeError) return undefined;
    throw error;
  }
}

async function moveSeated(db: Database, { key, scope }: ParsedKey): Promise<void> {
  const game = await loadSeated(db, scope, key, PUBLIC_SEAT);
  if (game?.setup.mode !== 'solo') return;
  const { channel, starter } = game.setup;
  const own = await loadSeated(db, scope, key, starter);
  await db.run(
    MOVE_SEATED,
    [{ key, users: [starter] }, db.keys.privateShelf(scope, channel, starter)],
    [starter, game.id, ...game.shelved, ...(own?.shelved ?? [])],
  );
}

async function moveShelved(db: Database, { key, scope, ids }: ParsedKey): Promise<void> {
  for (const [slot, entry] of await db.loadJsonHash<ShelfEntry | null>(key)) {
    if (!entry?.owner) continue;
    await db.run(
      MOVE_SHELVED,
      [{ key, users: [entry.owner] }, db.keys.privateShelf(scope, ids.channel as string, entry.owner)],
      [slot, slot.replace(/:.*/, ':solo'), JSON.stringify({ ...entry, isSolo: true })],
    );
  }
}

export const upgradeToFormat4 = (db: Database): Promise<void> =>
  upgradeEachKey(db, async (parsed) => {
    if (parsed.kind === PLACE_KEYS.channel) await moveSeated(db, parsed);
    if (parsed.kind === PLACE_KEYS.publicShelf) await moveShelved(db, parsed);
  });
