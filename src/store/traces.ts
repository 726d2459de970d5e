import type { Database } from './database.ts';
import type { Scope } from './keys.ts';
import type { Script } from './script.ts';

const READS_AT_ONCE = 200;

/** The hashes that may name anyone in a field's name or value. */
const SHARED = /^(?:game:[^:]+|challenge:.+|channel:.+|shelf:.+|packs|cleared|import-lease)$/;
/** The keys that hold nothing but one user's data, and end with their id. */
const OWN = ['shelf', 'pack-progress', 'import', 'draft', 'days', 'opened', 'scores'];

/** KEYS: hash. ARGV: for each field its name, its value as read, and its new value (empty to delete it). */
const SWAP_FIELDS: Script = {
  name: 'sokobanSwapFields',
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
const RENAME_IN_HISTORY: Script = {
  name: 'sokobanRenameInHistory',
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

const DELETE_KEYS: Script = {
  name: 'sokobanDeleteKeys',
  lua: `for _, key in ipairs(KEYS) do redis.call('UNLINK', key) end`,
};

/** A shared hash that names a user, as it was read. */
export interface Trace {
  readonly key: string;
  /** The first part of its name, such as `game`, and the second. */
  readonly kind: string;
  readonly id: string;
  readonly fields: Readonly<Record<string, string>>;
}

export interface Traces {
  readonly shared: readonly Trace[];
  readonly ownKeys: readonly string[];
}

const isFieldOf = (user: string, name: string): boolean => name.endsWith(`:${user}`);
/** In JSON, an id is always a whole string. */
const quoted = (id: string): string => `"${id}"`;

/**
 * Finds and removes what a scope holds of one user, apart from their scores. It goes by the keys that
 * exist and not by an index, so nothing that an index has lost sight of is missed.
 */
export class TraceStore {
  constructor(private readonly db: Database) {}

  async find(scope: Scope, user: string): Promise<Traces> {
    const names = ([name, value]: [string, string]): boolean =>
      isFieldOf(user, name) || value === user || value.includes(quoted(user));
    const shared = new Map<string, Trace>();
    const ownKeys = new Set<string>();
    for await (const found of this.db.scan(scope)) {
      for (let first = 0; first < found.length; first += READS_AT_ONCE) {
        const reads = found.slice(first, first + READS_AT_ONCE).map(async ({ key, parts }) => {
          const [kind = '', id = ''] = parts;
          if (OWN.includes(kind) && parts.at(-1) === user) ownKeys.add(key);
          else if (SHARED.test(parts.join(':'))) {
            const fields = await this.db.read((redis) => redis.hgetall(key));
            if (Object.entries(fields).some(names)) shared.set(key, { key, kind, id, fields });
          }
        });
        await Promise.all(reads);
      }
    }
    return { shared: [...shared.values()], ownKeys: [...ownKeys] };
  }

  /**
   * Deletes the user's own fields of a hash, and puts `alias` in their place in the others. If one of
   * those has changed since it was read, the hash is left for the next `find`.
   */
  async anonymise(
    scope: Scope,
    { key, kind, id, fields }: Trace,
    user: string,
    alias: string,
  ): Promise<void> {
    const { keys } = this.db;
    // Without its lease, a running import stores nothing more.
    if (kind === 'import-lease') return this.delete([key]);
    if (kind === 'game' && `actor:${user}` in fields)
      await this.db.run(RENAME_IN_HISTORY, [keys.done(scope, id), keys.undone(scope, id)], [user, alias]);

    const swaps = Object.entries(fields).flatMap(([name, value]) => {
      if (isFieldOf(user, name)) return [name, value, ''];
      if (!value.includes(quoted(user))) return [];
      // A pack's revision tells processes that their copy of its header is out of date.
      const counter = name.replace(/^pack:/, 'revision:');
      const revision = kind === 'packs' ? fields[counter] : undefined;
      return [
        ...[name, value, value.replaceAll(quoted(user), quoted(alias))],
        ...(revision ? [counter, revision, Number(revision) + 1] : []),
      ];
    });
    await this.db.run(SWAP_FIELDS, [key], swaps);
  }

  /** The keys must be of one scope. */
  async delete(keys: readonly string[]): Promise<void> {
    if (keys.length > 0) await this.db.run(DELETE_KEYS, keys, []);
  }

  async deleteScope(scope: Scope): Promise<void> {
    for await (const found of this.db.scan(scope)) await this.delete(found.map(({ key }) => key));
  }
}
