import type { Database } from './database.ts';
import { isServerScope, ownerOfScope, type Scope, userScope } from './keys.ts';
import type { Script } from './script.ts';

/** Each has KEYS: installed, removed. ARGV: the time, then scopes. */
const MARK_INSTALLED: Script = {
  name: 'sokobanMarkInstalled',
  lua: `
    for at = 2, #ARGV do
      redis.call('SADD', KEYS[1], ARGV[at])
      redis.call('ZREM', KEYS[2], ARGV[at])
    end`,
};

const MARK_REMOVED: Script = {
  name: 'sokobanMarkRemoved',
  lua: `
    for at = 2, #ARGV do
      redis.call('SREM', KEYS[1], ARGV[at])
      redis.call('ZADD', KEYS[2], 'NX', ARGV[1], ARGV[at])
    end`,
};

/** `unannounced` is a server that the bot was never seen in, so that no removal will be announced. */
export type Tenure = 'installed' | 'removed' | 'unannounced';

/** Where each user has data, and what decides how long data is kept. */
export class RetentionStore {
  constructor(private readonly db: Database) {}

  /** Called before a scope's keys first name the user, so that their data can always be found. */
  async notePlay(scope: Scope, user: string, at: number): Promise<void> {
    const { keys } = this.db;
    await Promise.all([
      this.db.prepare('ZADD', keys.lastPlayed(), at, scope, at, userScope(user)),
      isServerScope(scope) && this.db.prepare('SADD', keys.servers(user), ownerOfScope(scope)),
      isServerScope(scope) && this.db.prepare('SADD', keys.players(scope), user),
    ]);
  }

  serversOf(user: string): Promise<string[]> {
    return this.db.read((redis) => redis.smembers(this.db.keys.servers(user)));
  }

  playersOf(scope: Scope): Promise<string[]> {
    return this.db.read((redis) => redis.smembers(this.db.keys.players(scope)));
  }

  /** Called once a server's keys no longer name the user. */
  async part(scope: Scope, user: string): Promise<void> {
    await this.db.write('SREM', this.db.keys.servers(user), ownerOfScope(scope));
    await this.db.write('SREM', this.db.keys.players(scope), user);
  }

  async lastPlayed(scope: Scope): Promise<number | undefined> {
    const at = await this.db.read((redis) => redis.zscore(this.db.keys.lastPlayed(), scope));
    return at === null ? undefined : Number(at);
  }

  idleSince(at: number): Promise<Scope[]> {
    return this.db.read(
      (redis) => redis.zrangebyscore(this.db.keys.lastPlayed(), '-inf', at) as Promise<Scope[]>,
    );
  }

  /** Has a scope's idleness looked at from `at` on, unless a time is noted already. */
  async watch(scope: Scope, at: number): Promise<void> {
    await this.db.write('ZADD', this.db.keys.lastPlayed(), 'NX', at, scope);
  }

  async unwatch(scope: Scope): Promise<void> {
    await this.db.write('ZREM', this.db.keys.lastPlayed(), scope);
  }

  installed(): Promise<Scope[]> {
    return this.db.read((redis) => redis.smembers(this.db.keys.installed()) as Promise<Scope[]>);
  }

  async mark(tenure: 'installed' | 'removed', scopes: readonly Scope[], at: number): Promise<void> {
    if (scopes.length === 0) return;
    const keys = [this.db.keys.installed(), this.db.keys.removed()];
    await this.db.run(tenure === 'installed' ? MARK_INSTALLED : MARK_REMOVED, keys, [at, ...scopes]);
  }

  async tenureOf(scope: Scope): Promise<Tenure> {
    const { keys } = this.db;
    const [isInstalled, removedAt] = await this.db.read((redis) =>
      Promise.all([redis.sismember(keys.installed(), scope), redis.zscore(keys.removed(), scope)]),
    );
    if (isInstalled) return 'installed';
    return removedAt === null ? 'unannounced' : 'removed';
  }

  removedBy(at: number): Promise<Scope[]> {
    return this.db.read(
      (redis) => redis.zrangebyscore(this.db.keys.removed(), '-inf', at) as Promise<Scope[]>,
    );
  }

  /** The users whose erasure was asked for and has not ended. */
  erasures(): Promise<string[]> {
    return this.db.read((redis) => redis.smembers(this.db.keys.erasures()));
  }

  async beginErasure(user: string): Promise<void> {
    await this.db.write('SADD', this.db.keys.erasures(), user);
  }

  /** Takes an erased scope out of the global lists. It comes last, so that a crash leaves the work listed. */
  async close(scope: Scope): Promise<void> {
    const { keys } = this.db;
    await Promise.all([
      this.db.write('SET', keys.needsRewrite(), ''),
      this.db.write('ZREM', keys.duePosts(), scope),
      this.db.write('ZREM', keys.lastPlayed(), scope),
      isServerScope(scope)
        ? this.db.write('ZREM', keys.removed(), scope)
        : this.db.write('SREM', keys.erasures(), ownerOfScope(scope)),
    ]);
  }

  /** What was erased stays in Redis's append-only file until that is rewritten. */
  async rewriteIfNeeded(): Promise<void> {
    const key = this.db.keys.needsRewrite();
    if ((await this.db.write('DEL', key)) === 0) return;
    // A rewrite that is running already may have begun before the erasure, so this one is tried again later.
    await this.db.read((redis) => redis.bgrewriteaof()).catch(() => this.db.write('SET', key, ''));
  }
}
