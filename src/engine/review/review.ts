// Where a solution loses moves against the shortest that the optimiser finds.

import { type OptimizeOptions, optimize } from '../optimize.ts';
import { Budget } from '../solver/budget.ts';
import { Maze } from '../solver/maze.ts';
import { parsePushes, toLurd } from '../solver/pushes.ts';
import { Shortener } from '../solver/shorten/shortener.ts';
import type { Level, SolutionReview, Stretch } from '../types.ts';
import { findStretches } from './compare.ts';
import { LONG_STRETCH, narrowStretch } from './narrow.ts';

/** The shares of the time for removing detours and for the optimiser. What they leave narrows long stretches. */
const SHARES = { detours: 0.15, optimize: 0.6 };

const sumSavings = (stretches: readonly Stretch[]): number =>
  stretches.reduce((sum, { saving }) => sum + saving, 0);

/** The same solution with the shortest walks, and without the pushes that it takes back. */
function removeDetours(level: Level, lurd: string, { seconds, bytes }: OptimizeOptions): string {
  const maze = Maze.of(level);
  const start = maze.place(level.start);
  const shortener = new Shortener(maze, start, parsePushes(maze, start, lurd));
  new Budget({ bytes }).tryWithin({ seconds }, (part) => shortener.run(part, 'detours'));
  return toLurd(maze, start, shortener.pushes);
}

/** Where plain detours explain all of a stretch's loss, they say it better than another plan does. */
function preferDetours(stretch: Stretch, detours: readonly Stretch[]): Stretch[] {
  const inside = detours.filter(({ from, to }) => from < stretch.to && to > stretch.from);
  return sumSavings(inside) === stretch.saving ? inside : [stretch];
}

/** The moves from `at` to the win, by the better way of every stretch that follows. */
function finishFrom(lurd: string, at: number, stretches: readonly Stretch[]): string {
  let [finish, next] = ['', at];
  for (const { from, to, better } of stretches) {
    if (from < at) continue;
    finish += lurd.slice(next, from) + better;
    next = to;
  }
  return finish + lurd.slice(next);
}

/** The solution must win at its last step, and have its pushes in capitals. */
export function reviewSolution(
  level: Level,
  lurd: string,
  options: OptimizeOptions & { seconds: number },
): SolutionReview {
  const { seconds } = options;
  const deadline = performance.now() + seconds * 1000;
  const direct = removeDetours(level, lurd, { ...options, seconds: seconds * SHARES.detours });
  const { solution, optimal } = optimize(level, direct, { ...options, seconds: seconds * SHARES.optimize });
  const whole = findStretches(level, lurd, solution);

  let detours = findStretches(level, lurd, direct);
  const bySaving = (one: Stretch, other: Stretch): number => other.saving - one.saving;
  const stretches = whole
    .toSorted(bySaving)
    .flatMap((stretch) =>
      stretch.to - stretch.from > LONG_STRETCH && performance.now() < deadline
        ? narrowStretch(level, lurd, stretch, finishFrom(lurd, stretch.to, whole), options, deadline)
        : stretch,
    )
    .flatMap((stretch) => {
      const parts = preferDetours(stretch, detours);
      // A detour may touch two stretches, and must count once.
      if (parts[0] !== stretch) detours = detours.filter((detour) => !parts.includes(detour));
      return parts;
    });
  return { saving: sumSavings(whole), optimal, stretches: stretches.sort(bySaving) };
}
