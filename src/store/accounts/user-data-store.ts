import { needsIndex } from '../key-index.ts';
import { PLACE_KEYS, USER_KEYS } from '../key-table.ts';
import { isServerScope, type ParsedKey, type Scope, userScope } from '../keys.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';

const KEYS_AT_ONCE = 200;

/** KEYS: hash. ARGV: for each field its name, its value as read, and its new value (empty to delete it). */
const SWAP_FIELDS: LuaScript = {
  name: 'sokobanSwapFields',
  onlyRemoves: true,
  lua: `
    for at = 1, #ARGV, 3 do
      if redis.call('HGET', KEYS[1], ARGV[at]) ~= ARGV[at + 1] then return end
    end
    for at = 1, #ARGV, 3 do
      if ARGV[at + 2] == '' then redis.call('HDEL', KEYS[1], ARGV[at])
      else redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 2]) end
    end`,
};

/** KEYS: a game's two history lists. ARGV: user, alias. */
const ANONYMISE_HISTORY: LuaScript = {
  name: 'sokobanAnonymiseHistory',
  onlyRemoves: true,
  lua: `
    local old, new = '"user":"' .. ARGV[1] .. '"', '"user":"' .. ARGV[2] .. '"'
    for _, key in ipairs(KEYS) do
      local entries = redis.call('LRANGE', key, 0, -1)
      for at, entry in ipairs(entries) do
        local from, to = entry:find(old, 1, true)
        if from then entries[at] = entry:sub(1, from - 1) .. new .. entry:sub(to + 1) end
      end
      redis.call('DEL', key)
      for at = 1, #entries, 1000 do redis.call('RPUSH', key, unpack(entries, at, math.min(at + 999, #entries))) end
    end`,
};

/** Returns how many of the keys existed. */
const DELETE_KEYS: LuaScript = {
  name: 'sokobanDeleteKeys',
  onlyRemoves: true,
  lua: `
    local count = 0
    for _, key in ipairs(KEYS) do count = count + redis.call('UNLINK', key) end
    return count`,
};

/** A shared hash that names a user, as it was read. */
export interface UserReference extends ParsedKey {
  readonly fields: Readonly<Record<string, string>>;
}

const isUserField = (name: string, user: string): boolean => name.endsWith(`:${user}`);
/** In JSON, an id is always a whole string. */
const quoted = (id: string): string => `"${id}"`;

/** Finds and erases what a scope holds of one user, by the rules of key-table.ts. */
export class UserDataStore {
  constructor(private readonly db: Database) {}

  /** Every key of a scope that may name a user: those in their index, and those with a fixed name. */
  async listKeys(scope: Scope, user: string): Promise<ParsedKey[]> {
    const { keys } = this.db;
    const kinds = [...Object.values(PLACE_KEYS), ...(isServerScope(scope) ? [] : Object.values(USER_KEYS))];
    const fixed = kinds.flatMap((kind) => (needsIndex(kind) ? [] : kind.name.replace('<user>', user)));
    const indexed = await this.db.loadSortedSet(keys.userKeys(scope, user));
    return [...indexed, ...fixed].map((name) => keys.parse(keys.named(scope, name)));
  }

  async find(scope: Scope, user: string): Promise<UserReference[]> {
    const namesUser = ([name, value]: [string, string]): boolean =>
      isUserField(name, user) || value === user || value.includes(quoted(user));
    const shared = (await this.listKeys(scope, user)).filter(({ kind }) => kind?.erase === 'anonymise');
    const found: UserReference[] = [];
    for (let first = 0; first < shared.length; first += KEYS_AT_ONCE) {
      const reads = shared
        .slice(first, first + KEYS_AT_ONCE)
        .map(async (parsed) => ({ ...parsed, fields: await this.db.loadHash(parsed.key) }));
      found.push(
        ...(await Promise.all(reads)).filter(({ fields }) => Object.entries(fields).some(namesUser)),
      );
    }
    return found;
  }

  /**
   * Deletes the user's own fields of a hash, and replaces their id by `alias` in the others. If one of
   * those has changed since it was read, the hash is left for the next `find`.
   */
  async anonymise(
    { key, scope, kind, ids, fields }: UserReference,
    user: string,
    alias: string,
  ): Promise<void> {
    const { keys } = this.db;
    // Without its lease, a running import stores nothing more.
    if (kind === PLACE_KEYS.importLease) return void (await this.delete([key]));
    if (ids.game && `actor:${user}` in fields)
      await this.db.run(
        ANONYMISE_HISTORY,
        [keys.done(scope, ids.game), keys.undone(scope, ids.game)],
        [user, alias],
      );

    const swaps = Object.entries(fields).flatMap(([name, value]) => {
      if (isUserField(name, user)) return [name, value, ''];
      if (!value.includes(quoted(user))) return [];
      // A pack's revision tells processes that their copy of its header is out of date.
      const counter = name.replace(/^pack:/, 'revision:');
      const revision = kind === PLACE_KEYS.packs ? fields[counter] : undefined;
      return [
        ...[name, value, value.replaceAll(quoted(user), quoted(alias))],
        ...(revision ? [counter, revision, Number(revision) + 1] : []),
      ];
    });
    await this.db.run(SWAP_FIELDS, [key], swaps);
  }

  private async delete(keys: readonly string[]): Promise<number> {
    return keys.length > 0 ? this.db.run(DELETE_KEYS, keys, []) : 0;
  }

  /** Deletes the keys of a server that hold only this user's data. Returns how many there were. */
  async deleteOwnKeys(scope: Scope, user: string): Promise<number> {
    const listed = await this.listKeys(scope, user);
    return this.delete(listed.flatMap(({ key, kind }) => (kind?.erase === 'delete' ? key : [])));
  }

  /** Comes before an erasure reads the index. A later write takes the mark off its entry again. */
  async markIndex(scope: Scope, user: string): Promise<void> {
    const index = this.db.keys.userKeys(scope, user);
    await this.db.write('ZUNIONSTORE', index, 1, index, 'WEIGHTS', 0);
  }

  /** Removes only the marked entries, so that what the user wrote meanwhile can still be found. */
  async clearIndex(scope: Scope, user: string): Promise<void> {
    await this.db.write('ZREMRANGEBYSCORE', this.db.keys.userKeys(scope, user), 0, 0);
  }

  /** Deletes a user's own scope, with their direct messages. */
  async deleteUserScope(user: string): Promise<void> {
    const scope = userScope(user);
    await this.markIndex(scope, user);
    const listed = await this.listKeys(scope, user);
    await this.delete(listed.flatMap(({ key, kind }) => (kind === PLACE_KEYS.userKeys ? [] : key)));
    await this.clearIndex(scope, user);
  }

  /** This walks a whole node, which is acceptable in the background, once for a server. */
  async deleteServerScope(scope: Scope): Promise<void> {
    for await (const found of this.db.scan(scope)) await this.delete(found.map(({ key }) => key));
  }
}
