import { createDeadEndFinder } from '../engine/dead-end.ts';
import type { BoxPush, Level, Position } from '../engine/types.ts';
import type { Verdict } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { type Pool, PoolClosed, QueueFull } from '../workers/pool.ts';
import { positionKeys } from '../workers/solution-path.ts';
import type { Catalogue } from './catalogue.ts';
import { Refused } from './refusal.ts';

/** A level, and the server on whose turn it is searched. */
export interface Subject {
  readonly id: string;
  readonly level: Level;
  readonly owner: string;
}

const LOST: Verdict = { lost: true };

/** With no verdict, a position is neither known to be solvable nor known to be lost. */
export const provesSolvable = (verdict: Verdict | undefined): verdict is Extract<Verdict, BoxPush> =>
  verdict !== undefined && !('lost' in verdict);
export const provesLost = (verdict: Verdict | undefined): boolean =>
  verdict !== undefined && 'lost' in verdict;

/** Says whether a position can be won, and by which push: from Redis if it can, else by a search. */
export class Oracle {
  private readonly searches = new Map<string, Promise<Verdict | undefined>>();

  constructor(
    private readonly store: Store,
    private readonly catalogue: Catalogue,
    private readonly pool: Pool,
  ) {}

  private async ask<T>(job: Promise<T>): Promise<T> {
    try {
      return await job;
    } catch (error) {
      if (error instanceof QueueFull) throw new Refused({ code: 'solver-busy' });
      if (error instanceof PoolClosed) throw new Refused({ code: 'solver-stopped' });
      throw error;
    }
  }

  /** What is known without a search. That includes every position of the level's best solution. */
  async recall(
    { id, level, owner }: Subject,
    positions: readonly Position[],
  ): Promise<(Verdict | undefined)[]> {
    const keys = positionKeys(level, [level.start, ...positions]);
    const [atStart, ...verdicts] = await this.store.solver.verdicts(id, keys);
    const solution = this.catalogue.findingOf(id)?.solution;
    if (atStart || solution === undefined) return verdicts;

    const path = await this.ask(this.pool.run('path', { level, solution }, { owner, urgency: 'now' }));
    await this.store.solver.addVerdicts(id, path);
    return this.store.solver.verdicts(id, keys.slice(1));
  }

  /** Gives nothing if a search of `seconds` cannot tell. */
  async judge(subject: Subject, position: Position, seconds: number): Promise<Verdict | undefined> {
    if (createDeadEndFinder(subject.level)(position)) return LOST;
    const [known] = await this.recall(subject, [position]);
    if (known) return known;

    const [key] = positionKeys(subject.level, [position]) as [string];
    const name = `${subject.id} ${key}`;
    const search =
      this.searches.get(name) ??
      this.search(subject, position, key, seconds).finally(() => this.searches.delete(name));
    this.searches.set(name, search);
    return search;
  }

  private async search(
    { id, level, owner }: Subject,
    position: Position,
    key: string,
    seconds: number,
  ): Promise<Verdict | undefined> {
    const { verdict, path } = await this.ask(
      this.pool.run('hint', { level, position, seconds }, { owner, urgency: 'now' }),
    );
    if (verdict === 'unknown') return undefined;
    await this.store.solver.addVerdicts(id, verdict === 'solved' ? path : [[key, LOST]]);
    const [kept] = await this.store.solver.verdicts(id, [key]);
    return kept;
  }
}
