import { createDeadEndFinder } from '../../engine/dead-end.ts';
import type { BoxPush, Level, Position } from '../../engine/types.ts';
import type { PositionVerdict } from '../../model/games.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { LevelHome } from '../../store/levels/solver-store.ts';
import type { Origin } from '../../store/origin.ts';
import type { Store } from '../../store/store.ts';
import { type Pool, PoolClosed, QueueFull } from '../../workers/pool.ts';
import { positionKeys } from '../../workers/solution-path.ts';
import type { Catalogue } from '../levels/catalogue.ts';
import { findLevelHome } from '../levels/level-kinds.ts';
import { Refused } from '../refusal.ts';
import { SingleFlight } from '../single-flight.ts';

/** A level to search. `owner` is the server whose share of the thread pool is used. */
export interface HintSubject extends Pick<LevelRecord, 'id' | 'source'> {
  readonly level: Level;
  readonly owner: string;
  readonly home: LevelHome | undefined;
}

export const SEARCH_SECONDS = 5;

export function findHintSubject(record: LevelRecord, level: Level, origin: Origin): HintSubject {
  return { ...record, level, owner: origin.scope, home: findLevelHome(record, origin) };
}

/** With no verdict, a position is known neither to be solvable nor to be lost. */
type MaybeVerdict = PositionVerdict | undefined;

const LOST: PositionVerdict = { lost: true };

export const provesSolvable = (verdict: MaybeVerdict): verdict is Extract<PositionVerdict, BoxPush> =>
  verdict !== undefined && !('lost' in verdict);
export const provesLost = (verdict: MaybeVerdict): boolean => verdict !== undefined && 'lost' in verdict;

export function refuseIfUnavailable(error: unknown): never {
  if (error instanceof QueueFull) throw new Refused({ code: 'solver-busy' });
  throw error instanceof PoolClosed ? new Refused({ code: 'solver-stopped' }) : error;
}

/** Says whether a position can be won, and by which push: from Redis if it can, else by a search. */
export class HintSolver {
  private readonly searches = new SingleFlight<MaybeVerdict>();

  constructor(
    private readonly store: Store,
    private readonly catalogue: Catalogue,
    private readonly pool: Pool,
  ) {}

  /** Stores new verdicts, and returns the best for `keys`: Redis may know a push that is nearer to the win. */
  private async merge(
    { id, home }: HintSubject,
    found: [string, PositionVerdict][],
    keys: readonly string[],
  ): Promise<MaybeVerdict[]> {
    await this.store.solver.saveVerdicts(id, found, home);
    const [stored, own] = [await this.store.solver.loadVerdicts(id, keys, home), new Map(found)];
    return keys.map((key, at) => stored[at] ?? own.get(key));
  }

  /** What is known without a search. That includes every position of the level's best solution. */
  async lookUp(subject: HintSubject, positions: readonly Position[]): Promise<MaybeVerdict[]> {
    const { id, level, owner, home } = subject;
    const keys = positionKeys(level, [level.start, ...positions]);
    const [atStart, ...verdicts] = await this.store.solver.loadVerdicts(id, keys, home);
    const solution = this.catalogue.solutions.get(subject)?.solution;
    if (atStart || solution === undefined) return verdicts;

    const path = await this.pool
      .run('path', { level, solution }, { owner, urgency: 'now' })
      .catch(refuseIfUnavailable);
    return this.merge(subject, path, keys.slice(1));
  }

  /** A whole solution, as short as a search of `seconds` can make it. */
  async findSolution({ level, owner }: HintSubject, seconds: number): Promise<string | undefined> {
    const job = this.pool.run('par', { level, known: undefined, seconds }, { owner, urgency: 'now' });
    const result = await job.catch(refuseIfUnavailable);
    return result.verdict === 'solved' ? result.solution : undefined;
  }

  /** Returns nothing if a search of `seconds` cannot tell. */
  async solve(subject: HintSubject, position: Position, seconds: number): Promise<MaybeVerdict> {
    const { id, level, owner } = subject;
    if (createDeadEndFinder(level)(position)) return LOST;
    const [known] = await this.lookUp(subject, [position]);
    if (known) return known;

    const [key] = positionKeys(level, [position]) as [string];
    return this.searches.run(`${id} ${key}`, async () => {
      const job = this.pool.run('hint', { level, position, seconds }, { owner, urgency: 'now' });
      const { verdict, path } = await job.catch(refuseIfUnavailable);
      if (verdict === 'unknown') return undefined;
      return (await this.merge(subject, verdict === 'solved' ? path : [[key, LOST]], [key]))[0];
    });
  }
}
