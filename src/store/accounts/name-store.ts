import type { Scope } from '../keys.ts';
import type { Origin } from '../origin.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';

/**
 * An erasure removes the rank and the name in one step, so this cannot bring a name back. The list of
 * players would not do as the test: a user stays on it until their erasure ends.
 * KEYS: names, ranking. ARGV: user, name.
 */
const REFRESH_NAME: LuaScript = {
  name: 'sokobanRefreshName',
  lua: `
    local stored = redis.call('HGET', KEYS[1], ARGV[1])
    if stored ~= ARGV[2] and (stored or redis.call('ZSCORE', KEYS[2], ARGV[1])) then
      redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
    end`,
};

/** Each player's display name in a server. */
export class NameStore {
  constructor(private readonly db: Database) {}

  save({ scope, user }: Origin, name: string): Promise<void> {
    return this.db.writeBookkeeping('HSET', this.db.keys.names(scope), user, name);
  }

  /** Saves the name only of a user who has a stored name or a rank here. */
  async refresh({ scope, user }: Origin, name: string): Promise<void> {
    const { keys } = this.db;
    // It is counted apart from the request's writes, or an outage would be reported as "may have been saved".
    await this.db.forRequest().run(REFRESH_NAME, [keys.names(scope), keys.ranking(scope)], [user, name]);
  }

  /** By user id. Those with no stored name are left out. */
  async load(scope: Scope, users: readonly string[]): Promise<Map<string, string>> {
    const names = await this.db.loadFields(this.db.keys.names(scope), users);
    return new Map(names.flatMap((name, at) => (name === null ? [] : [[users[at] as string, name]])));
  }
}
