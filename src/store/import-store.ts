import type { Database } from './database.ts';
import type { Keys, Scope } from './keys.ts';
import { upgradeFault } from './old-faults.ts';
import type { ImportRecord } from './pack-records.ts';
import type { Script } from './script.ts';

/** An import that has not been heard from for this long died with its process. */
const LEASE_MS = 20_000;
const RECORD_SECONDS = 30 * 24 * 60 * 60;

export const importKeys = (keys: Keys, scope: Scope, user: string): string[] => [
  keys.importLease(scope),
  keys.lastImport(scope, user),
];

/** endImport stores an import's last record and frees the lease. It returns false if the lease is another's. */
export const END_IMPORT_LUA = `
  local function endImport(lease, key, id, record)
    if redis.call('HGET', lease, 'id') ~= id then return false end
    redis.call('SET', key, record, 'EX', ${RECORD_SECONDS})
    redis.call('DEL', lease)
    return true
  end`;

// Each has KEYS: lease, record, and ARGV: import id, record.
const END_IMPORT: Script = {
  name: 'sokobanEndImport',
  lua: `${END_IMPORT_LUA}
    endImport(KEYS[1], KEYS[2], ARGV[1], ARGV[2])`,
};

/** With a user as its third argument, it takes a lease that is free. Returns lost, finish or go. */
const HOLD_IMPORT: Script = {
  name: 'sokobanHoldImport',
  lua: `
    if ARGV[3] and redis.call('EXISTS', KEYS[1]) == 0 then redis.call('HSET', KEYS[1], 'id', ARGV[1], 'user', ARGV[3]) end
    if redis.call('HGET', KEYS[1], 'id') ~= ARGV[1] then return 'lost' end
    redis.call('PEXPIRE', KEYS[1], ${LEASE_MS})
    redis.call('SET', KEYS[2], ARGV[2], 'EX', ${RECORD_SECONDS})
    return redis.call('HGET', KEYS[1], 'wish') or 'go'`,
};

const HURRY_IMPORT: Script = {
  name: 'sokobanHurryImport',
  lua: `if redis.call('HGET', KEYS[1], 'id') == ARGV[1] then redis.call('HSET', KEYS[1], 'wish', 'finish') end`,
};

const READ_IMPORT: Script = {
  name: 'sokobanReadImport',
  onlyReads: true,
  lua: `return { redis.call('HGET', KEYS[1], 'id'), redis.call('GET', KEYS[2]) }`,
};

/** A server runs one import at a time, under a lease, and keeps each member's latest. */
export class ImportStore {
  constructor(private readonly db: Database) {}

  private run<T>(script: Script, scope: Scope, user: string, ...args: string[]): Promise<T> {
    return this.db.run(script, importKeys(this.db.keys, scope, user), args);
  }

  /** Returns false if another import is running. */
  async begin(scope: Scope, user: string, record: ImportRecord): Promise<boolean> {
    return (await this.run(HOLD_IMPORT, scope, user, record.id, JSON.stringify(record), user)) !== 'lost';
  }

  async running(scope: Scope): Promise<{ id: string; user: string } | undefined> {
    const [id, user] = await this.db.read((redis) =>
      redis.hmget(this.db.keys.importLease(scope), 'id', 'user'),
    );
    return id && user ? { id, user } : undefined;
  }

  /** Stores progress and renews the lease. */
  report(scope: Scope, user: string, record: ImportRecord): Promise<'go' | 'finish' | 'lost'> {
    return this.run(HOLD_IMPORT, scope, user, record.id, JSON.stringify(record));
  }

  /** Asks whichever process runs an import to stop searching and keep what it has. */
  async hurry(scope: Scope, user: string, id: string): Promise<void> {
    await this.run(HURRY_IMPORT, scope, user, id);
  }

  /** Does nothing if the import has ended already. */
  async end(scope: Scope, user: string, record: ImportRecord): Promise<void> {
    await this.run(END_IMPORT, scope, user, record.id, JSON.stringify(record));
  }

  /** One that is said to be running and has no lease is given as cut short. */
  async latest(scope: Scope, user: string): Promise<ImportRecord | undefined> {
    const [leased, json] = await this.run<[string | null, string | null]>(READ_IMPORT, scope, user);
    const record = this.db.parse<ImportRecord>(this.db.keys.lastImport(scope, user), json);
    if (!record) return undefined;
    const { state } = record;
    if (state.kind === 'all-refused')
      return { ...record, state: { ...state, refused: state.refused.map(upgradeFault) } };
    if (state.kind === 'stopped')
      return { ...record, state: { ...state, problem: upgradeFault(state.problem) } };
    const isDead = state.kind === 'running' && record.id !== leased;
    return isDead ? { ...record, state: { kind: 'stopped', problem: { kind: 'cut-short' } } } : record;
  }
}
