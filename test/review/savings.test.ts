import fc from 'fast-check';
import { expect, test } from 'vitest';
import { initialPlay, walk } from '../../src/engine/play.ts';
import { removeDetours, shortenParts } from '../../src/engine/review/local.ts';
import { reviewSolution } from '../../src/engine/review/review.ts';
import { solve } from '../../src/engine/solve.ts';
import { builtIn, SEEDED, steps, wins } from '../support/boards.ts';
import { anySloppySolve, solveSloppily } from '../support/sloppy.ts';

const NO_HURRY = { seconds: 600 };
const after = (level, lurd) => walk(level, initialPlay(level), lurd ? steps(lurd) : []).play;
const bestTotal = (level, lurd) =>
  lurd.length + solve(level, after(level, lurd), { optimal: 'moves' }).solution.length;
const anyCampaignSolve = fc.tuple(fc.integer({ min: 10, max: 60 }), fc.nat()).map(([number, seed]) => {
  const level = builtIn('campaign', number);
  return [level, solveSloppily(level, seed, 4)];
});

test("a review's savings add up to the difference that it states, and each better way can be played", () => {
  const seen = { rejoins: 0, wins: 0 };
  fc.assert(
    fc.property(fc.oneof(anySloppySolve, anyCampaignSolve), ([level, lurd]) => {
      const { saving, optimal, stretches } = reviewSolution(level, lurd, NO_HURRY);
      expect([lurd.length - saving, optimal]).toEqual([bestTotal(level, ''), true]);
      const savings = stretches.map((stretch) => stretch.saving);
      expect(savings.reduce((sum, each) => sum + each, 0)).toBe(saving);
      expect(savings).toEqual(savings.filter((each) => each > 0).sort((one, other) => other - one));
      for (const stretch of stretches) {
        const line =
          lurd.slice(0, stretch.from) + stretch.better + (stretch.wins ? '' : lurd.slice(stretch.to));
        expect([wins(level, line), line.length <= lurd.length - stretch.saving]).toEqual([true, true]);
        seen[stretch.wins ? 'wins' : 'rejoins']++;
      }
    }),
    { ...SEEDED, numRuns: 80 },
  );
  expect(Math.min(seen.rejoins, seen.wins)).toBeGreaterThan(15);
});

test('shortening part by part keeps a solution, and finds what removing detours does not', () => {
  let shortened = 0;
  fc.assert(
    fc.property(fc.oneof(anySloppySolve, anyCampaignSolve), ([level, lurd]) => {
      const direct = removeDetours(level, lurd, {});
      const parts = shortenParts(level, direct, {}, Infinity);
      expect([wins(level, parts), parts.length <= direct.length]).toEqual([true, true]);
      if (parts.length < direct.length) shortened++;
    }),
    { ...SEEDED, numRuns: 60 },
  );
  expect(shortened).toBeGreaterThan(5);
});

test('a wrong push is named by itself, though the better plan shares no later position', () => {
  const lurd =
    'DldRRURRdddrruuuLulDDLLrrurrdddlllUUrDldRRRurDllluullulldRRRddrrruuullDDuuLLrrrrdddlLuulllluRRRddrdrruuululDDD';
  const level = builtIn('campaign', 90);
  const [{ from, to, saving }] = reviewSolution(level, lurd, NO_HURRY).stretches;
  expect([from, to, saving]).toEqual([59, 60, 26]);
  expect(bestTotal(level, lurd.slice(0, to)) - bestTotal(level, lurd.slice(0, from))).toBe(saving);
});

test('with no time at all, the savings still add up', () => {
  const level = builtIn('campaign', 90);
  const { saving, optimal, stretches } = reviewSolution(level, solveSloppily(level, 1, 8), { seconds: 0 });
  expect([optimal, saving > 0]).toEqual([false, true]);
  expect(stretches.reduce((sum, stretch) => sum + stretch.saving, 0)).toBe(saving);
});
