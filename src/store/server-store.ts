import type { Database } from './database.ts';
import type { Scope } from './keys.ts';
import type { ServerSettings } from './records.ts';

const DEFAULTS: ServerSettings = { zone: 'UTC', importers: 'everyone', dailyChannel: null };

/** What a server's managers have set. */
export class ServerStore {
  constructor(private readonly db: Database) {}

  async settings(scope: Scope): Promise<ServerSettings> {
    return { ...DEFAULTS, ...Object.fromEntries(await this.db.records(this.db.keys.serverSettings(scope))) };
  }

  async set<Name extends keyof ServerSettings>(
    scope: Scope,
    name: Name,
    value: ServerSettings[Name],
  ): Promise<void> {
    await this.db.write('HSET', this.db.keys.serverSettings(scope), name, JSON.stringify(value));
  }
}
