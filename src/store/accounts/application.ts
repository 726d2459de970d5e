import { StoreSetupError } from '../errors.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';

/** KEYS: application. ARGV: this application's id, and the one that it may replace. Returns the owner. */
const CLAIM: LuaScript = {
  name: 'sokobanClaimData',
  lua: `
    local owner = redis.call('GET', KEYS[1])
    if owner and owner ~= ARGV[2] then return owner end
    redis.call('SET', KEYS[1], ARGV[1])
    return ARGV[1]`,
};

const otherOwnerError = (db: Database, owner: string): StoreSetupError =>
  new StoreSetupError(
    `The data in ${db.connection.name} belongs to another Discord application, ${owner}. Give this bot its own DATA_DIR or REDIS_URL. If it replaces that one for good, set PREVIOUS_APPLICATION_ID=${owner}.`,
  );

/** Returns whether the data is already marked as this application's, and throws if it is another's. */
export async function checkOwner(db: Database, id: string, previousId?: string): Promise<boolean> {
  const owner = await db.read((redis) => redis.get(db.keys.application()));
  if (owner !== null && owner !== id && owner !== previousId) throw otherOwnerError(db, owner);
  return owner === id;
}

/**
 * Marks the data as this application's, or throws if it is another's. A second bot is in other servers,
 * so it would count all of the first one's as removed, and erase them 30 days later.
 */
export async function claimData(db: Database, id: string, previousId?: string): Promise<void> {
  // Reading first lets the bot start while Redis refuses writes.
  if (await checkOwner(db, id, previousId)) return;
  const owner = await db.run<string>(CLAIM, [db.keys.application()], [id, previousId ?? '']);
  if (owner !== id) throw otherOwnerError(db, owner);
}
