import { createDeadEndFinder } from './dead-end.ts';
import { isWon } from './rules.ts';
import { Budget, OutOfBudget, type Resource, type SearchLimits } from './solver/budget.ts';
import { type Metric, searchExactly } from './solver/exact-search.ts';
import { searchAny } from './solver/fess/portfolio.ts';
import { Maze, type Placement } from './solver/maze.ts';
import { type Push, parsePushes, toLurd, truncateAtWin } from './solver/pushes.ts';
import { Shortener } from './solver/shorten/shortener.ts';
import type { Level, Position } from './types.ts';

/** With Node's own overhead, this keeps a thread under 512 MB. */
export const DEFAULT_SEARCH_BYTES = 320 * 2 ** 20;
/**
 * The exact search runs first, with this many nodes divided by the square of the box count. That solves most
 * small levels, in about 0.1 s.
 */
const EXACT_FIRST_NODES = 500_000;
const PROGRESS_MS = 100;

export interface SolverProgress {
  readonly phase: 'searching' | 'shortening' | 'proving';
  readonly nodes: number;
}

interface SolveOptions extends SearchLimits {
  /** The metric to minimise. If unset, any solution is found and then shortened. */
  readonly optimal?: Metric;
  /** A solution to start from, as LURD with its pushes in capitals. */
  readonly known?: string;
  readonly shortenSeconds?: number;
  /** Whether to shorten harder, and spend the rest of the budget searching for the fewest moves. */
  readonly thorough?: boolean;
  /** Called about ten times a second. An error that it throws ends the search and is rethrown. */
  readonly onProgress?: (progress: SolverProgress) => void;
}

/** `optimal` says that no solution has fewer moves, or fewer pushes if that was asked for. */
export type SolveResult =
  | { readonly verdict: 'solved'; readonly solution: string; readonly optimal: boolean }
  | { readonly verdict: 'unsolvable' }
  | { readonly verdict: 'unknown'; readonly ranOutOf: Resource };

/** Returns a budget's `onClock`, which reports about ten times a second. */
export function throttleProgress(report: () => void): (now: number) => void {
  let reportedAt = performance.now();
  return (now) => {
    if (now - reportedAt < PROGRESS_MS) return;
    reportedAt = now;
    report();
  };
}

/** The state of one `solve` call. It keeps the best solution so far, in case the budget runs out. */
class Solver {
  private phase: SolverProgress['phase'] = 'searching';
  private pushes: Push[] | 'none' | undefined;
  private optimal = false;
  private readonly budget: Budget;

  constructor(
    private readonly maze: Maze,
    private readonly start: Placement,
    private readonly options: SolveOptions,
  ) {
    this.budget = new Budget(
      { bytes: DEFAULT_SEARCH_BYTES, ...options },
      throttleProgress(() => options.onProgress?.({ phase: this.phase, nodes: this.budget.nodes })),
    );
  }

  run(): SolveResult {
    const { maze, start, options } = this;
    try {
      if (options.optimal) this.prove(options.optimal, this.budget);
      else this.findAndShorten();
    } catch (error) {
      if (!(error instanceof OutOfBudget)) throw error;
      if (!this.pushes) return { verdict: 'unknown', ranOutOf: error.resource };
    }
    if (!Array.isArray(this.pushes)) return { verdict: 'unsolvable' };
    const solution = toLurd(maze, start, truncateAtWin(maze, start, this.pushes));
    return { verdict: 'solved', solution, optimal: this.optimal };
  }

  /** If there is a solution already, this looks only for one with fewer moves. */
  private prove(metric: Metric, budget: Budget): void {
    const { maze, start, pushes } = this;
    const below = Array.isArray(pushes) ? toLurd(maze, start, pushes).length : Infinity;
    const found = searchExactly({ maze, start, metric, below }, budget);
    this.pushes = found === 'none' ? (pushes ?? found) : found;
    this.optimal = true;
  }

  private findAndShorten(): void {
    const { maze, start, budget } = this;
    const { known, shortenSeconds, thorough } = this.options;
    if (known !== undefined) this.pushes = parsePushes(maze, start, known);
    const nodes = EXACT_FIRST_NODES / Math.max(4, start.boxes.length) ** 2;
    budget.tryWithin({ nodes, seconds: budget.secondsLeft / 4 }, (child) => this.prove('moves', child));
    if (this.optimal) return;

    this.pushes ??= budget.runChild((all) => searchAny(maze, start, all));
    if (this.pushes === 'none') return;
    this.phase = 'shortening';
    const shortener = new Shortener(maze, start, this.pushes);
    try {
      budget.tryWithin({ seconds: shortenSeconds }, (child) => {
        shortener.run(child, 'quick');
        if (thorough) shortener.run(child, 'thorough');
      });
    } finally {
      this.pushes = shortener.pushes;
    }

    this.phase = 'proving';
    if (thorough) this.prove('moves', budget);
  }
}

/** Solves a level from a position. Running out of a limit is `unknown`, and never `unsolvable`. */
export function solve(level: Level, position: Position, options: SolveOptions = {}): SolveResult {
  if (isWon(level, position)) return { verdict: 'solved', solution: '', optimal: true };
  if (createDeadEndFinder(level)(position)) return { verdict: 'unsolvable' };
  const maze = Maze.of(level);
  return new Solver(maze, maze.place(position), options).run();
}
