import { isAlias } from '../../model/alias.ts';
import type { Award } from '../../model/scores.ts';
import type { UserStore } from '../accounts/user-store.ts';
import { type BestStore, toPersonalBest } from '../bests/best-store.ts';
import { StoreUnavailableError } from '../errors.ts';
import type { Scope } from '../keys.ts';
import type { Database } from '../redis/database.ts';

/** An entry that was announced this long ago and is not in its outbox belongs to a win that was never stored. */
const ABANDONED_MS = 60_000;

/**
 * Carries awards from the scope where a level was won to the players' own progress and bests, which no single script
 * can reach. An entry is announced in `pending-wins`, written to its scope's outbox by the script that stores
 * the win, and then delivered. Delivery is safe to repeat, and `recover` finishes what a crash left undone.
 */
export class Outbox {
  constructor(
    private readonly db: Database,
    private readonly users: UserStore,
    private readonly bests: BestStore,
  ) {}

  /** It is sent before the win, but not waited for: a win must not depend on the node that holds the list. */
  announce(scope: Scope, id: string, now: number): void {
    this.db.writeBehind(this.db.keys.pendingWins(), `${scope} ${id}`, now);
  }

  private withdraw(scope: Scope, id: string): void {
    this.db.writeBehind(this.db.keys.pendingWins(), `${scope} ${id}`);
  }

  /** Returns false if the entry is not in the outbox. */
  async deliver(scope: Scope, id: string): Promise<boolean> {
    const key = this.db.keys.outbox(scope);
    const json = await this.db.read((redis) => redis.hget(key, id));
    if (json === null) return false;
    await this.deliverAwards(scope, id, this.db.parse<Award[]>(key, json) ?? []);
    return true;
  }

  /** For an entry whose awards are at hand. */
  async deliverAwards(scope: Scope, id: string, awards: readonly Award[]): Promise<void> {
    await Promise.all(
      awards
        .filter(({ user }) => !isAlias(user))
        .flatMap((award) => [
          this.users.raiseProgress(award),
          award.lurd && this.bests.raise({ user: award.user }, award.level, [toPersonalBest(award.lurd)]),
        ]),
    );
    await this.db.write('HDEL', this.db.keys.outbox(scope), id);
    this.withdraw(scope, id);
  }

  /** Delivers a scope's entries, announced or not. One that fails stays, and holds up no other. */
  async deliverAll(scope: Scope, onError: (error: unknown) => void): Promise<void> {
    const ids = await this.db.read((redis) => redis.hkeys(this.db.keys.outbox(scope)));
    await Promise.all(ids.map((id) => this.deliver(scope, id).catch(onError)));
  }

  /** Delivers what was announced. An entry that fails stays on the list, and holds up no other. */
  async recover(now: number, onError: (error: unknown) => void): Promise<void> {
    const key = this.db.keys.pendingWins();
    const abandoned = new Set(await this.db.loadSortedSet(key, now - ABANDONED_MS));
    const recoverEntry = async (member: string): Promise<void> => {
      const [scope, id = ''] = member.split(' ') as [Scope, string?];
      if (!(await this.deliver(scope, id)) && abandoned.has(member)) await this.db.write('ZREM', key, member);
    };
    await Promise.all(
      (await this.db.loadSortedSet(key)).map((member) => recoverEntry(member).catch(onError)),
    );
  }

  /** For a scope that is about to be erased: delivers what it can, and removes all its announcements. */
  async drain(scope: Scope, onError: (error: unknown) => void): Promise<void> {
    await this.deliverAll(scope, (error) => {
      // After an outage the erasure is tried again. Any other error would stop it for good.
      if (error instanceof StoreUnavailableError) throw error;
      onError(error);
    });
    const key = this.db.keys.pendingWins();
    for (const member of await this.db.loadSortedSet(key))
      if (member.startsWith(`${scope} `)) await this.db.write('ZREM', key, member);
  }
}
