import { isAlias } from '../../model/alias.ts';
import type { Score, Solve } from '../../model/scores.ts';
import type { Scope } from '../keys.ts';
import type { Origin } from '../origin.ts';
import type { Database } from '../redis/database.ts';
import { DROP_SOLVES, RAISE_PROGRESS, RATE_SOLVE } from './score-scripts.ts';
import { encodeScoring, type ScoredSolve } from './wins.ts';

/** A solve and its stored text, by which a later write can tell whether it has changed. */
export interface StoredSolve {
  readonly id: string;
  /** Absent if it is deleted or damaged. */
  readonly solve: Solve | undefined;
  readonly json: string;
}

/** A scope's solves, and each player's best scores in it. */
export class ScoreStore {
  constructor(private readonly db: Database) {}

  /** A player's best score on each ranked level that they solved here, by level id. */
  loadScores(scope: Scope, user: string): Promise<Map<string, Score>> {
    return this.db.loadJsonHash(this.db.keys.scores(scope, user));
  }

  /** A player's best score on each level of this server's own packs, by level id. */
  loadPackProgress(scope: Scope, user: string): Promise<Map<string, Score>> {
    return this.db.loadJsonHash(this.db.keys.packProgress(scope, user));
  }

  async raisePackProgress({ scope, user }: Origin, level: string, score: Score): Promise<void> {
    await this.db.run(
      RAISE_PROGRESS,
      [this.db.keys.packProgress(scope, user)],
      [level, JSON.stringify(score)],
    );
  }

  loadSolve(scope: Scope, id: string): Promise<Solve | undefined> {
    return this.db.loadJson(this.db.keys.solves(scope), id);
  }

  /** The oldest first. */
  async loadSolves(scope: Scope, ids: readonly string[]): Promise<StoredSolve[]> {
    const key = this.db.keys.solves(scope);
    return (await this.db.loadFields(key, ids))
      .map((json, at) => ({
        id: ids[at] as string,
        solve: this.db.parse<Solve>(key, json),
        json: json ?? '',
      }))
      .sort((one, other) => (one.solve?.at ?? 0) - (other.solve?.at ?? 0));
  }

  /** The solves that a user took part in. */
  async loadUserSolves(scope: Scope, user: string): Promise<StoredSolve[]> {
    return this.loadSolves(scope, await this.db.loadSet(this.db.keys.userSolves(scope, user)));
  }

  /** The solves that were made while their level had no par, on the levels that are wanted. */
  async loadUnrated(scope: Scope, isWanted: (level: string) => boolean): Promise<StoredSolve[]> {
    const unrated = Object.entries(await this.db.loadHash(this.db.keys.unratedSolves(scope)));
    return this.loadSolves(
      scope,
      unrated.flatMap(([id, level]) => (isWanted(level) ? id : [])),
    );
  }

  /** The solves of a level that the user has added, the oldest first. Those from before format 4 are in no log. */
  async loadSolveLog({ scope, user }: Origin, level: string): Promise<{ id: string; bytes: number }[]> {
    const [log] = await this.db.loadFields(this.db.keys.solveLog(scope, user), [level]);
    return Array.from((log ?? '').matchAll(/(\w+):(\d+) /g), ([, id = '', bytes]) => ({
      id,
      bytes: Number(bytes),
    }));
  }

  /** Deletes solves of the user's log, apart from any that is a player's best. */
  async dropSolves({ scope, user }: Origin, level: string, solves: readonly StoredSolve[]): Promise<void> {
    const { keys } = this.db;
    const players = [...new Set(solves.flatMap(({ solve }) => Object.keys(solve?.players ?? {})))].filter(
      (each) => !isAlias(each),
    );
    await this.db.run(
      DROP_SOLVES,
      [
        ...[
          keys.solveLog(scope, user),
          keys.solves(scope),
          keys.unratedSolves(scope),
          keys.best(scope, level),
        ],
        ...players.map((player) => keys.userSolves(scope, player)),
      ],
      [level, JSON.stringify(players), ...solves.map(({ id }) => id)],
    );
  }

  /** Takes a solve off the unrated list, and stores any new rating with its awards. Stars only ever rise. */
  async rate(scope: Scope, { id, json }: StoredSolve, rated?: ScoredSolve): Promise<void> {
    const { keys } = this.db;
    const scoring = rated && encodeScoring(keys, scope, rated);
    await this.db.run(
      RATE_SOLVE,
      [keys.solves(scope), keys.unratedSolves(scope), ...(scoring?.keys ?? [])],
      [id, json, ...(scoring ? [JSON.stringify(scoring.argument)] : [])],
    );
  }
}
