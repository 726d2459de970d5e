import { describe, expect, test } from 'vitest';
import { countPushes } from '../../../src/engine/moves/lurd.ts';
import { solve } from '../../../src/engine/solve.ts';
import { builtIn, hallLevel, level, positionsAlong, wins } from '../../support/boards.ts';

const solveBoard = (board, options) => solve(level(board), level(board).start, options);
const NINE_GOALS = builtIn('classics', 3);

test.each([
  ['a player on a goal is no box', '######|#.@$ #|#    #|######', 6, 2],
  ['the goal under the player counts', '######|#+$  #|#    #|######', 5, 1],
  ['a sealed box is scenery', '#####  ###|#@$.#  #*#|#####  ###', 1, 1],
  ['the nearer of spare goals will do', '########|#@$ . .#|########', 2, 2],
  ['a goal out of reach is not aimed at', '#########|#@$  .#.#|#########', 3, 3],
  ["the grid's edge stops things", '.-$-|@---', 6, 2],
])('%s', (_, board, moves, pushes) => {
  for (const optimal of [undefined, 'moves', 'pushes']) {
    const { solution, ...rest } = solveBoard(board, { optimal });
    expect(rest).toEqual({ verdict: 'solved', optimal: true });
    expect([wins(level(board), solution), solution.length, countPushes(solution)]).toEqual([
      true,
      moves,
      pushes,
    ]);
  }
});

test('a box in a corner is unsolvable, and a won position needs no move', () => {
  expect(solveBoard('######|#$ @ #|#   .#|######')).toEqual({ verdict: 'unsolvable' });
  const played = level('#####|#@$.#|#####');
  expect(solve(played, positionsAlong(played, ['r'])[1])).toEqual({
    verdict: 'solved',
    solution: '',
    optimal: true,
  });
});

describe.each([undefined, 'moves', 'pushes'])('running out is unknown (optimal: %s)', (optimal) => {
  test('of nodes, at every count short of enough', () => {
    expect(solveBoard('#######|#@$  .#|#######', { optimal, nodes: 1 })).toEqual({
      verdict: 'unknown',
      ranOutOf: 'nodes',
    });
    const verdicts = Array.from(
      { length: 60 },
      (_, nodes) => solveBoard('#######|#     #|# $@$ #|#.   .#|#######', { optimal, nodes }).verdict,
    );
    expect([...new Set(verdicts)]).toEqual(['unknown', 'solved']);
  });

  test.each([
    ['time', { seconds: 0 }],
    ['memory', { bytes: 10_000 }],
  ])('of %s', (ranOutOf, limits) => {
    expect(solve(NINE_GOALS, NINE_GOALS.start, { optimal, ...limits })).toEqual({
      verdict: 'unknown',
      ranOutOf,
    });
  });
});

test('a level too large for a proof is solved, the same way for the same nodes, and is shorter for more', () => {
  const [first, again, longer] = [9000, 9000, 150_000].map((nodes) =>
    solve(NINE_GOALS, NINE_GOALS.start, { nodes }),
  );
  expect(first).toEqual(again);
  expect([first.optimal, wins(NINE_GOALS, first.solution), wins(NINE_GOALS, longer.solution)]).toEqual([
    false,
    true,
    true,
  ]);
  expect(longer.solution.length).toBeLessThan(first.solution.length);
});

test('a known solution is kept if there is no time to better it, and is bettered if there is', () => {
  const [board, known] = ['#########|# .$@   #|#       #|#########', 'dlluRRdrruLLL'];
  expect(wins(level(board), known)).toBe(true);
  expect(solveBoard(board, { known, nodes: 0 })).toEqual({
    verdict: 'solved',
    solution: known,
    optimal: false,
  });
  expect(solveBoard(board, { known })).toEqual({ verdict: 'solved', solution: 'L', optimal: true });
});

test('a hall of many boxes is solved', () => {
  const hall = hallLevel(20, 3);
  expect(hall.start.boxes).toHaveLength(18);
  expect(wins(hall, solve(hall, hall.start, { nodes: 20_000 }).solution)).toBe(true);
});
