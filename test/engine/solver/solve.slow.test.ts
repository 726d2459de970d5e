import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countPushes } from '../../../src/engine/moves/lurd.ts';
import { solve } from '../../../src/engine/solve.ts';
import { Budget } from '../../../src/engine/solver/budget.ts';
import { STRATEGIES, searchAny } from '../../../src/engine/solver/fess/portfolio.ts';
import { Maze } from '../../../src/engine/solver/maze.ts';
import { toLurd, truncateAtWin } from '../../../src/engine/solver/pushes.ts';
import { Shortener } from '../../../src/engine/solver/shorten/shortener.ts';
import { anyPuzzle, anySteps, positionsAlong, SEEDED, wins } from '../../support/boards.ts';
import { fewestMoves, fewestPushes } from '../../support/exhaustive.ts';

/** A puzzle, and a position a few steps into it. */
const anyPosition = fc
  .tuple(anyPuzzle, anySteps)
  .map(([played, directions]) => [played, positionsAlong(played, directions.slice(0, 6)).at(-1)]);

test('the exact searches agree with exhaustive search, from any position', () => {
  const seen = { solved: 0, unsolvable: 0 };
  fc.assert(
    fc.property(anyPosition, ([played, position]) => {
      const [moves, pushes] = ['moves', 'pushes'].map((optimal) => solve(played, position, { optimal }));
      expect(moves.solution?.length).toBe(fewestMoves(played, position));
      expect(pushes.verdict).toBe(moves.verdict);
      seen[moves.verdict]++;
      if (moves.verdict !== 'solved') return;
      expect(countPushes(pushes.solution)).toBe(fewestPushes(played, position));
      expect([moves, pushes].map(({ solution }) => wins(played, solution, position))).toEqual([true, true]);
    }),
    SEEDED,
  );
  expect(Math.min(seen.solved, seen.unsolvable)).toBeGreaterThan(50);
});

test('each style of the fast search solves exactly what can be solved, and shortening keeps it a solution', () => {
  let shortened = 0;
  fc.assert(
    fc.property(anyPuzzle, fc.constantFrom(...STRATEGIES), (played, style) => {
      const maze = Maze.of(played);
      const start = maze.place(played.start);
      // A backward search needs a forward one to meet, which here takes one step a round.
      const partners = style.backward ? [{ ...STRATEGIES[0], share: 0.001 }] : [];
      const pushes = searchAny(maze, start, new Budget({}), [...partners, style]);
      const { verdict } = solve(played, played.start, { optimal: 'pushes' });
      expect(pushes === 'none').toBe(verdict === 'unsolvable');
      if (pushes === 'none') return;

      const found = toLurd(maze, start, truncateAtWin(maze, start, pushes));
      const shortener = new Shortener(maze, start, pushes);
      shortener.run(new Budget({}), 'quick');
      const solution = toLurd(maze, start, shortener.pushes);
      expect([wins(played, found), wins(played, solution)]).toEqual([true, true]);
      expect(solution.length).toBeLessThanOrEqual(found.length);
      if (solution.length < found.length) shortened++;
    }),
    { ...SEEDED, numRuns: 1000 },
  );
  expect(shortened).toBeGreaterThan(50);
});
