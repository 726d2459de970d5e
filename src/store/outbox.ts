import type { Database } from './database.ts';
import type { Scope } from './keys.ts';
import type { Award } from './records.ts';
import type { UserStore } from './user-store.ts';

/** After this long, a parcel that was announced and is not in its outbox is never going to be. */
const ABANDONED_MS = 60_000;

/**
 * Carries awards from the scope where a level was won to the players' own progress, which no one
 * script can reach. A parcel is announced globally, written to its scope's outbox by the script
 * that stores the win, and then delivered. `recover` finishes what a crash left undelivered.
 */
export class Outbox {
  constructor(
    private readonly db: Database,
    private readonly users: UserStore,
  ) {}

  async announce(scope: Scope, parcel: string, now: number): Promise<void> {
    await this.db.prepare('ZADD', this.db.keys.pendingWins(), now, `${scope} ${parcel}`);
  }

  /** Does nothing if the parcel is not in the outbox. */
  async deliver(scope: Scope, parcel: string): Promise<void> {
    const key = this.db.keys.outbox(scope);
    const json = await this.db.read((redis) => redis.hget(key, parcel));
    if (json === null) return;
    const awards = this.db.parse<Award[]>(key, json) ?? [];
    await Promise.all(awards.map((award) => this.users.raiseProgress(award)));
    await this.db.write('HDEL', key, parcel);
    await this.db.write('ZREM', this.db.keys.pendingWins(), `${scope} ${parcel}`);
  }

  /** Delivers all that a scope holds, and withdraws what it announced and never wrote. For a scope that is to be erased. */
  async drain(scope: Scope): Promise<void> {
    await this.deliverAll(scope);
    const key = this.db.keys.pendingWins();
    for (const member of await this.db.read((redis) => redis.zrangebyscore(key, '-inf', '+inf')))
      if (member.startsWith(`${scope} `)) await this.db.write('ZREM', key, member);
  }

  async deliverAll(scope: Scope): Promise<void> {
    for (const parcel of await this.db.read((redis) => redis.hkeys(this.db.keys.outbox(scope))))
      await this.deliver(scope, parcel);
  }

  async recover(now: number): Promise<void> {
    const key = this.db.keys.pendingWins();
    for (const member of await this.db.read((redis) => redis.zrangebyscore(key, '-inf', '+inf'))) {
      const [scope, parcel] = member.split(' ') as [Scope, string];
      await this.deliver(scope, parcel);
    }
    await this.db.write('ZREMRANGEBYSCORE', key, '-inf', now - ABANDONED_MS);
  }
}
