import type { Database } from './database.ts';
import type { Scope } from './keys.ts';
import type { Score, Solve } from './records.ts';
import { RATE_SOLVE } from './score-scripts.ts';
import { ratingArguments, type Scored } from './wins.ts';

/** A solve, and its text as stored, by which a later write can tell whether it has changed. */
export interface StoredSolve {
  readonly id: string;
  readonly solve: Solve;
  readonly json: string;
}

/** A scope's solves, and each player's bests in it. */
export class ScoreStore {
  constructor(private readonly db: Database) {}

  /** A player's best score on each ranked level that they solved here, by level id. */
  scoresOf(scope: Scope, user: string): Promise<Map<string, Score>> {
    return this.db.records(this.db.keys.scores(scope, user));
  }

  /** A player's best score on each level of this server's own packs, by level id. */
  packProgress(scope: Scope, user: string): Promise<Map<string, Score>> {
    return this.db.records(this.db.keys.packProgress(scope, user));
  }

  /** The levels that were solved here while they had no par. */
  unratedLevels(scope: Scope): Promise<string[]> {
    return this.db.read((redis) => redis.smembers(this.db.keys.unrated(scope)));
  }

  solve(scope: Scope, id: string): Promise<Solve | undefined> {
    return this.db.record(this.db.keys.solves(scope), id);
  }

  /** The solves that are wanted, the oldest first. It reads all the scope's solves, in slices. */
  async solves(scope: Scope, isWanted: (solve: Solve) => boolean): Promise<StoredSolve[]> {
    const found = new Map<string, StoredSolve>();
    const key = this.db.keys.solves(scope);
    for await (const [id, json] of this.db.entriesOf(key)) {
      const solve = this.db.parse<Solve>(key, json);
      if (solve && isWanted(solve)) found.set(id, { id, solve, json });
    }
    return [...found.values()].sort((one, other) => one.solve.at - other.solve.at);
  }

  /** Stores a solve with its level's new par, and applies the awards that this gives. Stars only ever rise. */
  async rate(scope: Scope, { json }: StoredSolve, scored: Scored): Promise<void> {
    const { keys, args } = ratingArguments(this.db.keys, scope, scored);
    await this.db.run(RATE_SOLVE, keys, [...args, json]);
  }

  async markRated(scope: Scope, levels: readonly string[]): Promise<void> {
    const key = this.db.keys.unrated(scope);
    await Promise.all(levels.map((level) => this.db.write('SREM', key, level)));
  }
}
