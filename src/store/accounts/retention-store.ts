import { GLOBAL_KEYS } from '../key-table.ts';
import { isServerScope, type Scope, scopeOwner, serverScope, userScope } from '../keys.ts';
import type { Origin } from '../origin.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';

/** Each has KEYS: installed, removed. ARGV: the time, then scopes. */
const MARK_INSTALLED: LuaScript = {
  name: 'sokobanMarkInstalled',
  lua: `
    for at = 2, #ARGV do
      redis.call('SADD', KEYS[1], ARGV[at])
      redis.call('ZREM', KEYS[2], ARGV[at])
    end`,
};

const MARK_REMOVED: LuaScript = {
  name: 'sokobanMarkRemoved',
  lua: `
    for at = 2, #ARGV do
      redis.call('SREM', KEYS[1], ARGV[at])
      redis.call('ZADD', KEYS[2], 'NX', ARGV[1], ARGV[at])
    end`,
};

/**
 * Discord announces no removal from a server where the bot was `never` installed. A server where people
 * have played since the removal, through a user install, counts as one of those.
 */
type InstallState = 'installed' | 'removed' | 'never';

/** Where each user has data, and what decides how long data is kept. */
export class RetentionStore {
  constructor(private readonly db: Database) {}

  /** Must come before a scope's keys first name the user, so that their data can always be found. */
  async indexUser({ scope, user }: Origin, at: number): Promise<void> {
    const { keys } = this.db;
    if (isServerScope(scope))
      await Promise.all([
        this.db.writeBookkeeping('SADD', keys.servers(user), scopeOwner(scope)),
        this.db.writeBookkeeping('SADD', keys.players(scope), user),
      ]);
    for (const played of new Set([scope, userScope(user)]))
      this.db.writeBehind(keys.lastPlayed(), played, at);
  }

  /** False once the user has been erased from a server, until they play there again. */
  async isIndexed({ scope, user }: Origin): Promise<boolean> {
    const key = this.db.keys.players(scope);
    return !isServerScope(scope) || (await this.db.read((redis) => redis.sismember(key, user))) === 1;
  }

  /** Comes once a server's keys no longer name the user. */
  async unindexUser(scope: Scope, user: string): Promise<void> {
    await this.db.write('SREM', this.db.keys.players(scope), user);
    await this.db.write('SREM', this.db.keys.servers(user), scopeOwner(scope));
  }

  async loadServers(user: string): Promise<Scope[]> {
    return (await this.db.loadSet(this.db.keys.servers(user))).map(serverScope);
  }

  loadPlayers(scope: Scope): Promise<string[]> {
    return this.db.loadSet(this.db.keys.players(scope));
  }

  async loadLastPlayed(scope: Scope): Promise<number | undefined> {
    const at = await this.db.read((redis) => redis.zscore(this.db.keys.lastPlayed(), scope));
    return at === null ? undefined : Number(at);
  }

  findIdleSince(at: number): Promise<Scope[]> {
    return this.db.loadSortedSet(this.db.keys.lastPlayed(), at);
  }

  /** Counts a scope as idle since `at`, unless it has a time already. */
  async trackIdleness(scope: Scope, at: number): Promise<void> {
    await this.db.write('ZADD', this.db.keys.lastPlayed(), 'NX', at, scope);
  }

  async stopTrackingIdleness(scope: Scope): Promise<void> {
    await this.db.write('ZREM', this.db.keys.lastPlayed(), scope);
  }

  loadInstalled(): Promise<Scope[]> {
    return this.db.loadSet(this.db.keys.installed());
  }

  async saveInstallState(
    state: 'installed' | 'removed',
    scopes: readonly Scope[],
    at: number,
  ): Promise<void> {
    if (scopes.length === 0) return;
    const keys = [this.db.keys.installed(), this.db.keys.removed()];
    await this.db.run(state === 'installed' ? MARK_INSTALLED : MARK_REMOVED, keys, [at, ...scopes]);
  }

  async loadInstallState(scope: Scope): Promise<InstallState> {
    const { keys } = this.db;
    const [isInstalled, removedAt, playedAt] = await this.db.read((redis) =>
      Promise.all([
        redis.sismember(keys.installed(), scope),
        redis.zscore(keys.removed(), scope),
        redis.zscore(keys.lastPlayed(), scope),
      ]),
    );
    if (isInstalled) return 'installed';
    return removedAt === null || Number(playedAt) > Number(removedAt) ? 'never' : 'removed';
  }

  async forgetRemoval(scope: Scope): Promise<void> {
    await this.db.write('ZREM', this.db.keys.removed(), scope);
  }

  findRemovedBefore(at: number): Promise<Scope[]> {
    return this.db.loadSortedSet(this.db.keys.removed(), at);
  }

  /** The users whose erasure was asked for and has not ended. */
  loadErasures(): Promise<string[]> {
    return this.db.loadSet(this.db.keys.erasures());
  }

  async beginErasure(user: string): Promise<void> {
    await this.db.write('SADD', this.db.keys.erasures(), user);
  }

  /** Takes an erased scope off the global lists. It comes last, so that a crash leaves the work listed. */
  async endErasure(scope: Scope): Promise<void> {
    const { keys, connection } = this.db;
    const lists = Object.values(GLOBAL_KEYS).filter(({ erase }) => erase === 'unlist');
    connection.writeBehind.cancel(`${keys.lastPlayed()} ${scope}`);
    await Promise.all([
      this.db.write('SET', keys.needsRewrite(), ''),
      ...lists.map(({ name }) => this.db.write('ZREM', keys.named('global', name), scope)),
      isServerScope(scope) || this.db.write('SREM', keys.erasures(), scopeOwner(scope)),
    ]);
  }

  /** Erased data stays in Redis's append-only file until that is rewritten. */
  async rewriteIfNeeded(): Promise<void> {
    const key = this.db.keys.needsRewrite();
    if ((await this.db.write('DEL', key)) === 0) return;
    // A rewrite that is already running may have begun before the erasure, so this one is tried again later.
    await this.db.read((redis) => redis.bgrewriteaof()).catch(() => this.db.write('SET', key, ''));
  }
}
