import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyAction, initialPlay, replaySolution, revertAction, walk } from '../../src/engine/play.ts';
import { countPlacedBoxes, isWon, toSquares } from '../../src/engine/rules.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { anyLevel, anySteps, level, SEEDED, steps } from '../support/boards.ts';
import { fewestMoves } from '../support/exhaustive.ts';

describe('a line of steps', () => {
  test.each([
    ['walks', '######|#@ $.#|######', 'r', 'r', '######|# @$.#|######', false],
    ['pushes', '######|#@$ .#|######', 'r', 'R', '######|# @$.#|######', false],
    ['never pulls', '######|# @$.#|######', 'l', 'l', '######|#@ $.#|######', false],
    ['stops at a wall', '######|#@$ .#|######', 'ur', '', '######|#@$ .#|######', false],
    ['pushes no box into a wall', '#####|#.@$#|#####', 'r', '', '#####|#.@$#|#####', false],
    ['pushes no two boxes', '#######|#@$$..#|#######', 'r', '', '#######|#@$$..#|#######', false],
    ['stops the player at the edge', '@$-.', 'l', '', '@$-.', false],
    ['stops a box at the edge, with no wrap to the next row', '.@$|---', 'r', '', '.@$|---', false],
    ['wins with a goal to spare', '######|#@$..#|######', 'r', 'R', '######|# @*.#|######', true],
    [
      'does not take a player on a goal for a box',
      '######|#.@$ #|#    #|######',
      'l',
      'l',
      '######|#+ $ #|#    #|######',
      false,
    ],
    ['drops the rest once won', '#######|#@$.  #|#######', 'RR', 'R', '#######|# @*  #|#######', true],
    [
      'leaves the goal that the player began on',
      '######|#+$  #|#    #|######',
      'd',
      'd',
      '######|#.$  #|#@   #|######',
      false,
    ],
    [
      'ignores a sealed box',
      '#####  ###|#@$.#  #*#|#####  ###',
      'R',
      'R',
      '#####  ###|# @*#  #*#|#####  ###',
      true,
    ],
  ])('%s', (_, board, typed, taken, after, won) => {
    const start = level(board);
    const { play, lurd } = walk(start, initialPlay(start), steps(typed));
    expect([lurd, printBoard(start, play).join('|'), isWon(start, play)]).toEqual([taken, after, won]);
    expect(play.moves).toBe(taken.length);
  });
});

test.each([
  ['######|#.@$ #|#    #|######', 6, 'drruLL'],
  ['######|#+$  #|#    #|######', 5, 'drruL'],
])('%s takes %i moves at best', (board, best, solution) => {
  expect(fewestMoves(level(board))).toBe(best);
  expect(replaySolution(level(board), steps(solution.toLowerCase()))).toBe(solution);
});

test('steps that do not win are no solution', () => {
  expect(replaySolution(level('######|#@$ .#|######'), steps('r'))).toBeUndefined();
});

test('scenery counts neither as a box nor as placed', () => {
  const sealed = level('#####  ###|#@$.#  #*#|#####  ###');
  expect([sealed.start.boxes.length, countPlacedBoxes(sealed, sealed.start)]).toEqual([1, 0]);
});

describe('for any level and steps', () => {
  /** Every position along the steps, going on past those that are blocked. */
  function playsAlong(start, directions) {
    const plays = [initialPlay(start)];
    for (const direction of directions) plays.push(walk(start, plays.at(-1), [direction]).play);
    return plays;
  }
  const census = (start, play) =>
    [/^box/, /goal$/i, /^player/, /^wall/].map(
      (kind) => toSquares(start, play).filter((square) => kind.test(square)).length,
    );

  test('boxes, goals, walls and the player are conserved', () => {
    fc.assert(
      fc.property(anyLevel, anySteps, (start, directions) => {
        for (const play of playsAlong(start, directions))
          expect(census(start, play)).toEqual(census(start, start.start));
      }),
      SEEDED,
    );
  });

  test('undo inverts any action', () => {
    fc.assert(
      fc.property(anyLevel, anySteps, anySteps, (start, before, line) => {
        for (const play of playsAlong(start, before)) {
          const actions = [
            { kind: 'steps', lurd: walk(start, play, line).lurd },
            { kind: 'restart', from: play },
          ];
          for (const action of actions)
            expect(revertAction(start, applyAction(start, play, action), action)).toEqual(play);
        }
      }),
      SEEDED,
    );
  });

  test('restart equals a fresh start', () => {
    fc.assert(
      fc.property(anyLevel, anySteps, (start, directions) => {
        const from = playsAlong(start, directions).at(-1);
        const fresh = level(printBoard(start).join('|')).start;
        expect(applyAction(start, from, { kind: 'restart', from })).toEqual({
          ...fresh,
          moves: 0,
          pushes: 0,
        });
      }),
      SEEDED,
    );
  });
});
