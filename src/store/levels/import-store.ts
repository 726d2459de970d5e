import type { ImportRecord } from '../../model/packs.ts';
import { PLACE_KEYS } from '../key-table.ts';
import type { Keys, Scope } from '../keys.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';
import { upgradeFault } from './old-faults.ts';

export const importKeys = (keys: Keys, scope: Scope, user: string): string[] => [
  keys.importLease(scope),
  keys.lastImport(scope, user),
];

/** Stores an import's last record and frees the lease. It returns false if the import has lost its lease. */
export const END_IMPORT_LUA = `
  local function endImport(lease, key, id, record)
    if redis.call('HGET', lease, 'id') ~= id then return false end
    redis.call('SET', key, record, 'EX', ${PLACE_KEYS.lastImport.ttl})
    redis.call('DEL', lease)
    return true
  end`;

// Each of these has KEYS: lease, record, and ARGV: import id, record.
const END_IMPORT: LuaScript = {
  name: 'sokobanEndImport',
  lua: `${END_IMPORT_LUA}
    endImport(KEYS[1], KEYS[2], ARGV[1], ARGV[2])`,
};

/** With a user as its third argument, it takes a lease that is free. Returns a `LeaseStatus`. */
const RENEW_IMPORT: LuaScript = {
  name: 'sokobanRenewImport',
  lua: `
    if ARGV[3] and redis.call('EXISTS', KEYS[1]) == 0 then redis.call('HSET', KEYS[1], 'id', ARGV[1], 'user', ARGV[3]) end
    if redis.call('HGET', KEYS[1], 'id') ~= ARGV[1] then return 'lost' end
    redis.call('EXPIRE', KEYS[1], ${PLACE_KEYS.importLease.ttl})
    redis.call('SET', KEYS[2], ARGV[2], 'EX', ${PLACE_KEYS.lastImport.ttl})
    return redis.call('HGET', KEYS[1], 'wish') or 'go'`,
};

const REQUEST_FINISH: LuaScript = {
  name: 'sokobanRequestFinish',
  lua: `if redis.call('HGET', KEYS[1], 'id') == ARGV[1] then redis.call('HSET', KEYS[1], 'wish', 'finish') end`,
};

const LOAD_IMPORT: LuaScript = {
  name: 'sokobanLoadImport',
  onlyReads: true,
  lua: `return { redis.call('HGET', KEYS[1], 'id'), redis.call('GET', KEYS[2]) }`,
};

/** An import goes on, has been asked to finish early, or has lost its lease and may store nothing more. */
export type LeaseStatus = 'go' | 'finish' | 'lost';

/** A server runs one import at a time, under a lease, and keeps each member's latest. */
export class ImportStore {
  constructor(private readonly db: Database) {}

  private run<T>(script: LuaScript, scope: Scope, user: string, ...args: string[]): Promise<T> {
    return this.db.run(script, importKeys(this.db.keys, scope, user), args);
  }

  /** Returns false if another import is running. */
  async begin(scope: Scope, user: string, record: ImportRecord): Promise<boolean> {
    return (await this.run(RENEW_IMPORT, scope, user, record.id, JSON.stringify(record), user)) !== 'lost';
  }

  async loadRunning(scope: Scope): Promise<{ id: string; user: string } | undefined> {
    const [id, user] = await this.db.loadFields(this.db.keys.importLease(scope), ['id', 'user']);
    return id && user ? { id, user } : undefined;
  }

  /** Stores progress and renews the lease. */
  renew(scope: Scope, user: string, record: ImportRecord): Promise<LeaseStatus> {
    return this.run(RENEW_IMPORT, scope, user, record.id, JSON.stringify(record));
  }

  /** Asks whichever process runs an import to stop searching and keep what it has. */
  async requestFinish(scope: Scope, user: string, id: string): Promise<void> {
    await this.run(REQUEST_FINISH, scope, user, id);
  }

  /** Does nothing if the import has ended already. */
  async end(scope: Scope, user: string, record: ImportRecord): Promise<void> {
    await this.run(END_IMPORT, scope, user, record.id, JSON.stringify(record));
  }

  /** An import that is stored as running but has no lease is returned as cut short. */
  async loadLatest(scope: Scope, user: string): Promise<ImportRecord | undefined> {
    const [leased, json] = await this.run<[string | null, string | null]>(LOAD_IMPORT, scope, user);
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
