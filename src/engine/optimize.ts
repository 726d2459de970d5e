import { DEFAULT_SEARCH_BYTES, type SolverProgress, throttleProgress } from './solve.ts';
import { Budget, OutOfBudget, type SearchLimits } from './solver/budget.ts';
import { searchExactly } from './solver/exact-search.ts';
import { Maze } from './solver/maze.ts';
import { parsePushes, toLurd } from './solver/pushes.ts';
import { Shortener } from './solver/shorten/shortener.ts';
import type { Level } from './types.ts';

export interface OptimizeOptions extends SearchLimits {
  /** Called about ten times a second. An error that it throws ends the search and is rethrown. */
  readonly onProgress?: (progress: SolverProgress) => void;
}

export interface Optimized {
  /** It is the given solution itself if none has fewer moves. */
  readonly solution: string;
  /** Whether it is proven that no solution has fewer moves. */
  readonly optimal: boolean;
}

/** The share of the budget for a first try at a proof, which seldom succeeds with many boxes. */
const proofShare = (boxes: number): number => Math.min(0.4, 12 / boxes ** 2.5);

/** Shortens a solution, which must win at its last step and have its pushes in capitals. */
export function optimize(level: Level, lurd: string, options: OptimizeOptions): Optimized {
  let phase: SolverProgress['phase'] = 'shortening';
  const budget: Budget = new Budget(
    { bytes: DEFAULT_SEARCH_BYTES, ...options },
    throttleProgress(() => options.onProgress?.({ phase, nodes: budget.nodes })),
  );
  const maze = Maze.of(level);
  const start = maze.place(level.start);
  const shortener = new Shortener(maze, start, parsePushes(maze, start, lurd));
  const prove = (share: number): boolean => {
    phase = 'proving';
    const below = toLurd(maze, start, shortener.pushes).length;
    const limits = { seconds: budget.secondsLeft * share, nodes: (options.nodes ?? Infinity) * share };
    const found = budget.tryWithin(limits, (part) =>
      searchExactly({ maze, start, metric: 'moves', below }, part),
    );
    if (Array.isArray(found)) shortener.pushes = found;
    phase = 'shortening';
    return found !== undefined;
  };

  let optimal = false;
  try {
    shortener.run(budget, 'quick');
    optimal = prove(proofShare(start.boxes.length));
    if (!optimal) shortener.run(budget, 'thorough');
    optimal ||= prove(1);
  } catch (error) {
    if (!(error instanceof OutOfBudget)) throw error;
  }
  const solution = toLurd(maze, start, shortener.pushes);
  return { solution: solution.length < lurd.length ? solution : lurd, optimal };
}
