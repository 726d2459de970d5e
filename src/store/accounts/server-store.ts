import type { ServerSettings } from '../../model/settings.ts';
import type { Scope } from '../keys.ts';
import type { Database } from '../redis/database.ts';

const DEFAULTS: ServerSettings = {
  zone: 'UTC',
  importers: 'everyone',
  defaultMode: 'together',
  dailyChannel: null,
};

/** What a server's managers have set. */
export class ServerStore {
  constructor(private readonly db: Database) {}

  async loadSettings(scope: Scope): Promise<ServerSettings> {
    return {
      ...DEFAULTS,
      ...Object.fromEntries(await this.db.loadJsonHash(this.db.keys.serverSettings(scope))),
    };
  }

  async saveSettings(scope: Scope, change: Partial<ServerSettings>): Promise<void> {
    const fields = Object.entries(change).flatMap(([name, value]) => [name, JSON.stringify(value)]);
    await this.db.write('HSET', this.db.keys.serverSettings(scope), ...fields);
  }
}
