import type { Database } from './database.ts';
import { ownerOfScope, type Scope, serverScope } from './keys.ts';
import { type Award, type Day, FORMAT_VERSION, type Measure } from './records.ts';
import { LIFT_SCORE, RAISE_PROGRESS } from './score-scripts.ts';

/** The writes that take data from format 1 to 2. Each only adds, and is safe to repeat. */
export class UpgradeStore {
  constructor(private readonly db: Database) {}

  get isDue(): boolean {
    return (this.db.connection.format ?? FORMAT_VERSION) < FORMAT_VERSION;
  }

  /** Gives an empty Redis this release's format. */
  async stamp(): Promise<void> {
    if (this.db.connection.format === undefined) await this.stampEmptied();
  }

  /** For a Redis that has lost its data since it was opened. */
  async stampEmptied(): Promise<void> {
    await this.db.write('SET', this.db.keys.format(), FORMAT_VERSION, 'NX');
  }

  /** Builds the indexes that need no rules, and gives the scopes that have solves. */
  async index(now: number): Promise<Scope[]> {
    const { keys } = this.db;
    const withSolves = new Set<Scope>();
    for await (const found of this.db.scan()) {
      const scopes = new Set(found.map(({ scope }) => scope));
      await Promise.all(
        [...scopes].map((scope) => this.db.write('ZADD', keys.lastPlayed(), 'NX', now, scope)),
      );
      const work = found.map(async ({ key, scope, parts: [kind] }) => {
        if (kind === 'solves') withSolves.add(scope);
        if (kind === 'servers') await this.indexServers(key, ownerOfScope(scope));
        if (kind === 'best') await this.indexBests(key, scope);
      });
      await Promise.all(work);
    }
    return [...withSolves];
  }

  private async indexServers(key: string, user: string): Promise<void> {
    for (const server of await this.db.read((redis) => redis.smembers(key)))
      await this.db.write('SADD', this.db.keys.players(serverScope(server)), user);
  }

  private async indexBests(key: string, scope: Scope): Promise<void> {
    const { keys } = this.db;
    await this.db.write('SADD', keys.scoreKeys(scope), key, keys.ranking(scope), keys.solvedCounts(scope));
    for await (const [user, json] of this.db.entriesOf(key)) {
      const best = this.db.parse<Award>(key, json);
      if (!best) continue;
      const { level, stars, moves } = best;
      await this.db.run(
        RAISE_PROGRESS,
        [keys.scores(scope, user)],
        [level, JSON.stringify({ stars, moves })],
      );
    }
  }

  private async lift(scope: Scope, key: string, user: string, score: number): Promise<void> {
    await this.db.run(LIFT_SCORE, [this.db.keys.scoreKeys(scope), key], [user, score]);
  }

  addRecord(scope: Scope, level: string, measure: Measure, user: string, count: number): Promise<void> {
    return this.lift(scope, this.db.keys.fewest(scope, level, measure), user, -count);
  }

  /** `stars` is all that the user has gained in that week so far. */
  raiseWeek(scope: Scope, monday: Day, user: string, stars: number): Promise<void> {
    return this.lift(scope, this.db.keys.week(scope, monday), user, stars);
  }

  async finish(): Promise<void> {
    await this.db.write('SET', this.db.keys.format(), FORMAT_VERSION);
    this.db.connection.format = FORMAT_VERSION;
  }
}
