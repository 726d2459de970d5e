import type { Budget } from '../budget.ts';
import { DeadlockDetector } from '../deadlocks/detector.ts';
import { Matching } from '../deadlocks/matching.ts';
import type { Maze, Placement } from '../maze.ts';
import { SearchProblem } from '../problem.ts';
import { type Push, pushesThrough, truncateAtWin } from '../pushes.ts';
import { Regions } from '../reach/regions.ts';
import { FeatureSearch, type SearchStyle } from './feature-search.ts';
import { PackingEvaluator } from './packing-evaluator.ts';
import { type PackingStyle, planPacking } from './packing-order.ts';

interface Strategy extends SearchStyle, PackingStyle {
  /** Whether it pulls the boxes from the goals to the start. */
  readonly backward: boolean;
  /** Its part of the effort. */
  readonly share: number;
}

const USUAL: Strategy = {
  backward: false,
  strict: true,
  pooled: false,
  parksFar: true,
  tieBreak: 'near',
  graded: false,
  share: 1,
};

/**
 * Most levels that are hard for one style are easy for another, so several search side by side.
 * They join in this order, one a round, so that an easy level does not pay for them all.
 */
export const STRATEGIES: readonly Strategy[] = [
  { ...USUAL, share: 3 },
  { ...USUAL, backward: true },
  { ...USUAL, tieBreak: 'room', graded: true },
  { ...USUAL, strict: false },
  { ...USUAL, pooled: true, tieBreak: 'chance' },
  { ...USUAL, parksFar: false, tieBreak: 'room' },
  { ...USUAL, backward: true, strict: false, tieBreak: 'chance', share: 0.5 },
  { ...USUAL, graded: true, tieBreak: 'chance' },
];

/** A round gives each search this many new positions for each share. */
const STEPS_PER_SHARE = 100;
/**
 * A position counts this many times if the first search in its direction has it already. On a level
 * so tight that all styles cover the same ground, the effort then goes to one of them.
 */
const REPEAT_COST = 16;

/** One end of the level, and what the searches that begin there have in common. */
interface End {
  readonly course: SearchProblem;
  readonly roots: readonly Placement[];
  readonly deadlocks: DeadlockDetector;
}

/** The won positions to search back from. Of spare goals, those that the boxes are matched to are used. */
function finishesOf(course: SearchProblem, start: Placement): Placement[] {
  const { maze, floor } = course;
  const matching = new Matching(course);
  matching.shortfall(maze.walls, [...start.boxes], start.player);
  const boxes = Uint16Array.from(floor.filter((square) => course.isTarget[square] !== 0))
    .sort((one, other) => Math.sign(matching.owners[other]!) - Math.sign(matching.owners[one]!))
    .slice(0, start.boxes.length)
    .sort();
  const regions = new Regions(maze, floor);
  regions.label(maze.cellsWith(boxes));
  return regions.corners.map((player) => ({ boxes, player }));
}

/** The pushes of some solution, or `none` if it is proven that there is none. */
export function searchAny(
  maze: Maze,
  start: Placement,
  budget: Budget,
  styles = STRATEGIES,
): Push[] | 'none' {
  const endOf = (course: SearchProblem, roots: Placement[]): End => ({
    course,
    roots,
    deadlocks: new DeadlockDetector(course, budget),
  });
  const front = endOf(new SearchProblem(maze, maze.goals, false, start.player), [start]);
  const back = endOf(
    new SearchProblem(maze, [...start.boxes], true, start.player),
    finishesOf(front.course, start),
  );
  const hasSpareGoals =
    front.course.floor.filter((square) => front.course.isTarget[square]).length > start.boxes.length;
  const isWon = ({ boxes }: Placement): boolean => {
    for (let at = 0; at < boxes.length; at++) if (front.course.isTarget[boxes[at]!] === 0) return false;
    return true;
  };

  const begin = (style: Strategy): FeatureSearch => {
    const [from, to] = style.backward ? [back, front] : [front, back];
    const guide = new PackingEvaluator(
      from.course,
      planPacking(from.course, to.course, to.roots, style, budget),
      budget,
    );
    return new FeatureSearch(from.course, guide, from.deadlocks, from.roots, style, budget);
  };

  /** The positions from the start to a win, if the one that `search` added last completes them. */
  const lineThrough = (search: FeatureSearch): Placement[] | undefined => {
    const { current, course } = search;
    if (!course.pulls && isWon(current)) return search.lineTo(current);
    const met = searches.find((other) => other.course !== course && other.has(current));
    if (!met) return undefined;
    const [forward, backward] = course.pulls ? [met, search] : [search, met];
    return [...forward.lineTo(current), ...backward.lineTo(current).reverse().slice(1)];
  };

  const searches: FeatureSearch[] = [];
  for (;;) {
    const joining = styles[searches.length];
    if (joining) searches.push(begin(joining));
    for (const [index, search] of searches.entries()) {
      const lead = searches.find(({ course }) => course === search.course)!;
      for (let steps = styles[index]!.share * STEPS_PER_SHARE; steps > 0 && !search.isExhausted; ) {
        if (!search.step()) continue;
        const line = lineThrough(search);
        if (line) return truncateAtWin(maze, start, pushesThrough(maze, line));
        steps -= search !== lead && lead.has(search.current) ? REPEAT_COST : 1;
      }
      // Backwards, only one choice of spare goals is tried, so running dry proves nothing then.
      if (search.isExhausted && !(search.course.pulls && hasSpareGoals)) return 'none';
    }
  }
}
