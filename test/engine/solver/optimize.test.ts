import fc from 'fast-check';
import { expect, test } from 'vitest';
import { optimize } from '../../../src/engine/optimize.ts';
import { Budget } from '../../../src/engine/solver/budget.ts';
import { Maze } from '../../../src/engine/solver/maze.ts';
import { parsePushes, toLurd } from '../../../src/engine/solver/pushes.ts';
import { Shortener } from '../../../src/engine/solver/shorten/shortener.ts';
import { builtIn, level, SEEDED, wins } from '../../support/boards.ts';
import { fewestMoves } from '../../support/exhaustive.ts';
import { anySloppySolve, solveSloppily } from '../../support/sloppy.ts';

test('with no limit it proves the fewest moves, and vicinity search alone finds them too', () => {
  let shortened = 0;
  fc.assert(
    fc.property(anySloppySolve, ([played, given]) => {
      const fewest = fewestMoves(played);
      const { solution, optimal } = optimize(played, given, {});
      expect([wins(played, solution), solution.length, optimal]).toEqual([true, fewest, true]);
      if (given.length > fewest) shortened++;
      else expect(solution).toBe(given);

      const maze = Maze.of(played);
      const start = maze.place(played.start);
      const shortener = new Shortener(maze, start, parsePushes(maze, start, given));
      shortener.run(new Budget({}), 'thorough');
      expect(toLurd(maze, start, shortener.pushes)).toHaveLength(fewest);
    }),
    { ...SEEDED, numRuns: 40 },
  );
  expect(shortened).toBeGreaterThan(20);
});

test('whatever runs out, the result wins, is no longer, and claims no proof that it lacks', () => {
  const played = builtIn('campaign', 90);
  const given = solveSloppily(played, 1, 8);
  const fewest = optimize(played, given, {}).solution.length;
  const limits = [0, 10, 100, 1000, 10_000].flatMap((amount) => [{ nodes: amount }, { bytes: amount * 20 }]);
  const results = [...limits, { seconds: 0 }].map((limit) => optimize(played, given, limit));
  for (const { solution, optimal } of results) {
    expect([wins(played, solution), solution.length <= given.length]).toEqual([true, true]);
    if (optimal) expect(solution).toHaveLength(fewest);
  }
  const unproven = results.filter(({ optimal }) => !optimal).map(({ solution }) => solution.length);
  expect(new Set(unproven).size).toBeGreaterThan(1);
});

test('a box may end on another goal than it did', () => {
  const played = level('#########|#       #|# .$@ . #|#       #|#########');
  expect(optimize(played, 'ulldRRR', {})).toEqual({ solution: 'L', optimal: true });
});
