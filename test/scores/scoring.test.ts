import { expect, test } from 'vitest';
import { currentLine } from '../../src/game/play/history.ts';
import { computeCredits, computeStars } from '../../src/game/scores/scoring.ts';

const par = (moves) => ({ moves, proven: true });

test.each([
  [90, 3],
  [110, 3],
  [111, 2],
  [150, 2],
  [151, 1],
])('%i moves against a par of 100 earn %i', (moves, stars) => {
  expect(computeStars(moves, par(100))).toBe(stars);
});

test('with no par, a solve earns one star', () => {
  expect(computeStars(1, null)).toBe(1);
});

test.each([
  [{ a: 8, b: 2 }, false, [{ user: 'a', stars: 3 }]],
  [{ a: 0, b: 10 }, false, [{ user: 'b', stars: 3 }]],
  [
    { a: 3, b: 7, c: 0 },
    true,
    [
      { user: 'b', stars: 1 },
      { user: 'a', stars: 1 },
    ],
  ],
])('pushes of %j: shared is %s', (players, shared, credits) => {
  expect(computeCredits({ lurd: 'R'.repeat(10), players, par: par(10) })).toEqual({ shared, credits });
});

test('only what follows the last restart stands', () => {
  const history = [
    { user: 'a', action: { kind: 'steps', lurd: 'RRR' } },
    { user: 'a', action: { kind: 'restart' } },
    { user: 'b', action: { kind: 'steps', lurd: 'lU' } },
    { user: 'c', action: { kind: 'steps', lurd: 'd' } },
  ];
  expect(currentLine(history)).toEqual({ lurd: 'lUd', players: { b: 1, c: 0 } });
});
