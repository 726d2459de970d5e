import type { Budget } from '../budget.ts';
import { DeadlockDetector } from '../deadlocks/detector.ts';
import { Matching } from '../deadlocks/matching.ts';
import type { Maze, Placement } from '../maze.ts';
import { SearchProblem } from '../problem.ts';
import { type Push, pushesThrough, truncateAtWin } from '../pushes.ts';
import { Regions } from '../reach/regions.ts';
import { FeatureSearch, type SearchOptions } from './feature-search.ts';
import { PackingEvaluator } from './packing-evaluator.ts';
import { type PackingOptions, PackingPlanner } from './packing-order.ts';

interface Strategy extends SearchOptions, PackingOptions {
  readonly backward: boolean;
  readonly share: number;
}

const DEFAULTS: Strategy = {
  backward: false,
  isStrict: true,
  sharesSources: false,
  parksFar: true,
  tieBreak: 'near',
  weightsByRank: false,
  share: 1,
};

/**
 * A level that is hard for one strategy is often easy for another, so several take turns. One joins in each
 * round, in this order, so that an easy level does not pay for them all.
 */
export const STRATEGIES: readonly Strategy[] = [
  { ...DEFAULTS, share: 3 },
  { ...DEFAULTS, backward: true },
  { ...DEFAULTS, tieBreak: 'room', weightsByRank: true },
  { ...DEFAULTS, isStrict: false },
  { ...DEFAULTS, sharesSources: true, tieBreak: 'chance' },
  { ...DEFAULTS, parksFar: false, tieBreak: 'room' },
  { ...DEFAULTS, backward: true, isStrict: false, tieBreak: 'chance', share: 0.5 },
  { ...DEFAULTS, weightsByRank: true, tieBreak: 'chance' },
];

/** The new positions that a search adds in a round, per share. */
const STEPS_PER_SHARE = 100;
/**
 * What a position costs if the first search in the same direction already has it. On a tight level, where all
 * strategies find the same positions, one of them then gets most of the time.
 */
const REPEAT_COST = 16;

interface SearchSide {
  readonly problem: SearchProblem;
  readonly roots: readonly Placement[];
  readonly deadlocks: DeadlockDetector;
}

function createSide(problem: SearchProblem, roots: Placement[], budget: Budget): SearchSide {
  return { problem, roots, deadlocks: new DeadlockDetector(problem, budget) };
}

/** The roots of a backward search. With spare goals, it uses those that the boxes are matched to. */
function findWonPositions(problem: SearchProblem, start: Placement): Placement[] {
  const { maze, floor } = problem;
  const matching = new Matching(problem);
  matching.findUnmatched(maze.walls, [...start.boxes], start.player);
  const boxes = Uint16Array.from(floor.filter((square) => problem.isTarget[square] !== 0))
    .sort((one, other) => Math.sign(matching.owners[other]!) - Math.sign(matching.owners[one]!))
    .slice(0, start.boxes.length)
    .sort();
  const regions = new Regions(maze, floor);
  regions.label(maze.cellsWith(boxes));
  return regions.lowestSquares.map((player) => ({ boxes, player }));
}

/** Returns any solution, or `none` if it proves that there is none. */
export function searchAny(
  maze: Maze,
  start: Placement,
  budget: Budget,
  strategies = STRATEGIES,
): Push[] | 'none' {
  const pushing = new SearchProblem(maze, maze.goals, false, start.player);
  const forwardSide = createSide(pushing, [start], budget);
  const pulling = new SearchProblem(maze, [...start.boxes], true, start.player);
  const backwardSide = createSide(pulling, findWonPositions(pushing, start), budget);
  const hasSpareGoals =
    pushing.floor.filter((square) => pushing.isTarget[square]).length > start.boxes.length;
  const isWon = ({ boxes }: Placement): boolean => {
    for (let at = 0; at < boxes.length; at++) if (pushing.isTarget[boxes[at]!] === 0) return false;
    return true;
  };

  const startSearch = (strategy: Strategy): FeatureSearch => {
    const [from, to] = strategy.backward ? [backwardSide, forwardSide] : [forwardSide, backwardSide];
    const stages = new PackingPlanner(from.problem, to.problem, strategy, budget).plan(to.roots);
    const packing = new PackingEvaluator(from.problem, stages, budget);
    return new FeatureSearch(from.problem, packing, from.deadlocks, from.roots, strategy, budget);
  };

  /** The positions from the start to a win, if the newest position of `search` completes such a path. */
  const findSolutionPath = (search: FeatureSearch): Placement[] | undefined => {
    const { current, problem } = search;
    if (!problem.pulls && isWon(current)) return search.pathTo(current);
    const opposite = searches.find((other) => other.problem !== problem && other.has(current));
    if (!opposite) return undefined;
    const [forward, backward] = problem.pulls ? [opposite, search] : [search, opposite];
    return [...forward.pathTo(current), ...backward.pathTo(current).reverse().slice(1)];
  };

  const searches: FeatureSearch[] = [];
  for (;;) {
    const next = strategies[searches.length];
    if (next) searches.push(startSearch(next));
    for (const [index, search] of searches.entries()) {
      const leader = searches.find(({ problem }) => problem === search.problem)!;
      for (let steps = strategies[index]!.share * STEPS_PER_SHARE; steps > 0 && !search.isExhausted; ) {
        if (!search.step()) continue;
        const path = findSolutionPath(search);
        if (path) return truncateAtWin(maze, start, pushesThrough(maze, path));
        steps -= search !== leader && leader.has(search.current) ? REPEAT_COST : 1;
      }
      // A backward search tries only one choice of spare goals, so exhausting it proves nothing.
      if (search.isExhausted && !(search.problem.pulls && hasSpareGoals)) return 'none';
    }
  }
}
