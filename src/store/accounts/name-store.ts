import type { Scope } from '../keys.ts';
import type { Origin } from '../origin.ts';
import type { Database } from '../redis/database.ts';

/** Each player's display name in a server. */
export class NameStore {
  constructor(private readonly db: Database) {}

  save({ scope, user }: Origin, name: string): Promise<void> {
    return this.db.writeBookkeeping('HSET', this.db.keys.names(scope), user, name);
  }

  /** By user id. Those with no stored name are left out. */
  async load(scope: Scope, users: readonly string[]): Promise<Map<string, string>> {
    const names = await this.db.loadFields(this.db.keys.names(scope), users);
    return new Map(names.flatMap((name, at) => (name === null ? [] : [[users[at] as string, name]])));
  }
}
