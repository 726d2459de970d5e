import type { Finding } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import { isPoolUnavailable, type JobOptions, type Pool, PoolClosed } from '../workers/pool.ts';
import { type Catalogue, nameOf } from './catalogue.ts';
import { levelOf } from './stored-levels.ts';
import type { LevelRecord } from './types.ts';

export const DEFAULT_PAR_SECONDS = 20;
const LEVELS_PER_READ = 500;

interface ParOptions {
  /** How long one level is searched. 0 means not at all. */
  readonly seconds: number;
  readonly warn: (line: string) => void;
  readonly reportFault: (error: unknown) => void;
}

/** Finds pars in the background, keeps them in Redis, and teaches them to the catalogue. */
export class Pars {
  /** The searches that a game is waiting for, by level. */
  private readonly wanted = new Map<string, Promise<void>>();

  constructor(
    private readonly store: Store,
    private readonly catalogue: Catalogue,
    private readonly pool: Pool,
    private readonly options: ParOptions = { seconds: 0, warn: console.warn, reportFault: console.error },
  ) {}

  /** Reads what earlier runs and other processes have found. */
  async load(levels: readonly LevelRecord[]): Promise<void> {
    const open = levels.filter((level) => !this.catalogue.parOf(level)?.proven).map(({ id }) => id);
    for (let first = 0; first < open.length; first += LEVELS_PER_READ) {
      const ids = open.slice(first, first + LEVELS_PER_READ);
      for (const [index, finding] of (await this.store.solver.findings(ids)).entries()) {
        if (finding) this.catalogue.learn(ids[index] as string, finding);
      }
    }
  }

  /** Searches every level that is due, one after another. It never rejects. */
  async sweep(): Promise<void> {
    for (const level of this.catalogue.levels) {
      try {
        await this.search(level, { owner: 'catalogue', urgency: 'idle' });
      } catch (error) {
        if (error instanceof PoolClosed) return;
        this.options.reportFault(error);
      }
    }
  }

  /**
   * Searches a level that is being played ahead of the sweep, and then calls `then`. `solution` is
   * a player's, from which a par can be had where the solver found nothing by itself.
   */
  hurry(level: LevelRecord, owner: string, solution?: string, then?: () => Promise<void>): void {
    const earlier = this.wanted.get(level.id);
    if (earlier && solution === undefined) return;
    const turn = (earlier ?? Promise.resolve())
      .then(() => this.search(level, { owner, urgency: 'soon' }, solution))
      .then(then)
      .catch((error: unknown) => {
        // The sweep, or the level's next game, makes up for a search that got no place.
        if (!isPoolUnavailable(error)) this.options.reportFault(error);
      })
      .finally(() => {
        if (this.wanted.get(level.id) === turn) this.wanted.delete(level.id);
      });
    this.wanted.set(level.id, turn);
  }

  /** Stores a finding, unless a better one is there. */
  async keep(level: string, finding: Finding): Promise<void> {
    this.catalogue.learn(level, await this.store.solver.addFinding(level, finding));
  }

  private isDue(level: LevelRecord, solution: string | undefined): boolean {
    const { catalogue, options } = this;
    const finding = catalogue.findingOf(level.id);
    if (options.seconds === 0 || finding?.proven || level.par?.proven) return false;
    return (finding?.seconds ?? 0) < options.seconds || (solution !== undefined && !catalogue.parOf(level));
  }

  private async search(level: LevelRecord, claim: JobOptions, solution?: string): Promise<void> {
    if (!this.isDue(level, solution)) return;
    await this.load([level]);
    if (!this.isDue(level, solution)) return;

    const { seconds, warn } = this.options;
    const known = this.catalogue.findingOf(level.id)?.solution ?? solution;
    const answer = await this.pool.run('par', { level: levelOf(level), known, seconds }, claim);
    await this.keep(
      level.id,
      answer.verdict === 'solved'
        ? { solution: answer.solution, proven: answer.optimal, seconds }
        : { proven: answer.verdict === 'unsolvable', seconds },
    );
    if (answer.verdict === 'unsolvable')
      warn(`The level ${nameOf(level)} cannot be solved. Its board says so.`);
  }
}
