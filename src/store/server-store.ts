import type { Database } from './database.ts';
import type { Scope } from './keys.ts';
import type { ServerSettings } from './records.ts';

const DEFAULTS: ServerSettings = { zone: 'UTC', importers: 'everyone', dailyChannel: null };

/** What a server's managers have set. */
export class ServerStore {
  constructor(private readonly db: Database) {}

  async settings(scope: Scope): Promise<ServerSettings> {
    const fields = await this.db.call((redis) => redis.hgetall(this.db.keys.serverSettings(scope)));
    const stored = Object.entries(fields).map(([name, json]) => [name, JSON.parse(json) as unknown]);
    return { ...DEFAULTS, ...Object.fromEntries(stored) };
  }

  async set<Name extends keyof ServerSettings>(
    scope: Scope,
    name: Name,
    value: ServerSettings[Name],
  ): Promise<void> {
    await this.db.call((redis) =>
      redis.hset(this.db.keys.serverSettings(scope), name, JSON.stringify(value)),
    );
  }
}
