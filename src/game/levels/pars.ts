import type { BestSolution, LevelRecord, Par } from '../../model/levels.ts';
import type { LevelHome } from '../../store/levels/solver-store.ts';
import type { Origin } from '../../store/origin.ts';
import type { Store } from '../../store/store.ts';
import { isPoolUnavailable, type JobOptions, type Pool, PoolClosed } from '../../workers/pool.ts';
import { KeyedQueue } from '../keyed-queue.ts';
import { type BestSolutions, solutionKey } from './best-solutions.ts';
import { type Catalogue, levelName } from './catalogue.ts';
import { findLevelHome } from './level-kinds.ts';
import { parseStoredLevel } from './stored-levels.ts';

const LEVELS_PER_READ = 500;

interface ParOptions {
  /** How long one level is searched. 0 means not at all. */
  readonly seconds: number;
  readonly warn: (line: string) => void;
  readonly onError: (error: unknown) => void;
}

interface SearchExtras {
  /** A player's solution, which gives a par where the solver finds nothing by itself. */
  readonly solution?: string;
  readonly afterwards?: () => Promise<void>;
}

/** Searches for pars in the background, stores them in Redis, and adds them to the catalogue. */
export class Pars {
  /** The searches of levels that are being played. */
  private readonly queue = new KeyedQueue();
  private readonly solutions: BestSolutions;

  constructor(
    private readonly store: Store,
    private readonly catalogue: Catalogue,
    private readonly pool: Pool,
    private readonly options: ParOptions,
  ) {
    this.solutions = catalogue.solutions;
  }

  /** A member's copy of a level that every server has shares that level's solution. */
  private findHome(level: LevelRecord, origin?: Origin): LevelHome | undefined {
    return origin && !this.solutions.isShared(level.id) ? findLevelHome(level, origin) : undefined;
  }

  /** Loads what earlier runs have found for the catalogue. */
  async loadAll(): Promise<void> {
    const open = this.catalogue.levels
      .filter((level) => !this.solutions.par(level)?.proven)
      .map(({ id }) => id);
    for (let first = 0; first < open.length; first += LEVELS_PER_READ) {
      const ids = open.slice(first, first + LEVELS_PER_READ);
      for (const [index, best] of (await this.store.solver.loadSharedSolutions(ids)).entries())
        if (best) this.solutions.add({ id: ids[index] as string }, best);
    }
  }

  /** Returns a level's par, after loading what other processes have found. */
  async load(level: LevelRecord, origin?: Origin): Promise<Par | undefined> {
    if (!this.solutions.par(level)?.proven) {
      const best = await this.store.solver.loadSolution(level.id, this.findHome(level, origin));
      if (best) this.solutions.add(level, best);
    }
    return this.solutions.par(level);
  }

  /** Keeps a solution, unless a better one is known. This process knows it at once, even if Redis fails. */
  async save(level: LevelRecord, best: BestSolution, origin?: Origin): Promise<void> {
    this.solutions.add(level, best);
    this.solutions.add(
      level,
      await this.store.solver.saveSolution(level.id, best, this.findHome(level, origin)),
    );
  }

  /** Searches every level of the catalogue that needs it, one after another. It never rejects. */
  async searchAll(): Promise<void> {
    const packs = this.catalogue.packs.filter(({ isSearchedOnPlay }) => !isSearchedOnPlay);
    for (const level of packs.flatMap(({ levels }) => levels)) {
      try {
        await this.search(level);
      } catch (error) {
        if (error instanceof PoolClosed) return;
        this.options.onError(error);
      }
    }
  }

  /** Searches a level that is being played, ahead of the others. */
  prioritise(level: LevelRecord, origin: Origin, { solution, afterwards }: SearchExtras = {}): void {
    if (this.queue.has(solutionKey(level)) && solution === undefined) return;
    this.queue
      .run(solutionKey(level), () => this.search(level, origin, solution).then(afterwards))
      .catch((error: unknown) => {
        // If the pool has no room, `searchAll` or the level's next game makes up for it.
        if (!isPoolUnavailable(error)) this.options.onError(error);
      });
  }

  private needsSearch(level: LevelRecord, solution: string | undefined): boolean {
    const { seconds } = this.options;
    const best = this.solutions.get(level);
    if (seconds === 0 || best?.proven || level.par?.proven) return false;
    return (best?.seconds ?? 0) < seconds || (solution !== undefined && !this.solutions.par(level));
  }

  private async search(level: LevelRecord, origin?: Origin, solution?: string): Promise<void> {
    if (!this.needsSearch(level, solution)) return;
    await this.load(level, origin);
    if (!this.needsSearch(level, solution)) return;

    const { seconds, warn } = this.options;
    const known = this.solutions.get(level)?.solution ?? solution;
    const job: JobOptions = origin
      ? { owner: origin.scope, urgency: 'soon' }
      : { owner: 'catalogue', urgency: 'idle' };
    const result = await this.pool.run('par', { level: parseStoredLevel(level), known, seconds }, job);
    const best =
      result.verdict === 'solved'
        ? { solution: result.solution, proven: result.optimal, seconds }
        : { proven: result.verdict === 'unsolvable', seconds };
    await this.save(level, best, origin);
    if (result.verdict === 'unsolvable')
      warn(`The level ${levelName(level)} cannot be solved. Its board says so.`);
  }
}
