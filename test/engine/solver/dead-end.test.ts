import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createDeadEndFinder } from '../../../src/engine/dead-end.ts';
import {
  anyLevel,
  anyPuzzle,
  anySteps,
  blockLevel,
  hallLevel,
  level,
  positionsAlong,
  SEEDED,
  steps,
  wins,
} from '../../support/boards.ts';
import { fewestMoves } from '../../support/exhaustive.ts';

/** The cause, and the boxes as `row,column` counted from 0. */
function noticeAfter(board, lurd) {
  const played = level(board);
  const deadEnd = createDeadEndFinder(played)(positionsAlong(played, steps(lurd)).at(-1));
  return (
    deadEnd &&
    [
      deadEnd.cause,
      ...deadEnd.boxes.map((box) => `${Math.floor(box / played.width)},${box % played.width}`),
    ].join(' ')
  );
}

test.each([
  ['a corner', '######|# $@ #|#  . #|######', 'L', 'stranded 1,1'],
  ['a wall with no goal along it', '######|#    #|# $. #|# @  #|######', 'U', 'stranded 1,2'],
  ["the grid's edge", '----|-$.-|-@--', 'U', 'stranded 0,1'],
  ['two boxes side by side on a wall', '#######|#. $ .#|# $   #|# @   #|#######', 'U', 'frozen 1,2 1,3'],
  ['a block of four', '########|#      #|# $$ ..#|# $ $@.#|#     .#|########', 'L', 'frozen 2,2 2,3 3,2 3,3'],
  ['a box frozen by one on a goal', '#######|#  * .#|# $   #|# @   #|#######', 'U', 'frozen 1,2'],
  [
    'a box that the player cannot get behind',
    '########|#.  ####|#@$    #|#   ####|########',
    'RR',
    'stranded 2,4',
  ],
  [
    'two boxes on a wall with one goal',
    '########|#. $   #|#    $.#|#    @ #|########',
    'U',
    'outnumbered 1,3 1,5',
  ],
  ['a stuck box that is on a goal', '#####|#.###|#$###|#@$.#|#####', 'U', undefined],
  ['a spare goal', '#######|#@$ ..#|#######', 'R', undefined],
  ['scenery', '#####  ###|#@$.#  #*#|#####  ###', '', undefined],
  [
    'a goal cut off by boxes that are frozen on theirs',
    '########|#.*.   #|###$ $ #|###@   #|########',
    'U',
    'stranded 2,5',
  ],
])('%s', (_, board, lurd, notice) => {
  expect(noticeAfter(board, lurd)).toBe(notice);
});

test('a freeze test keeps no verdict that it reached under an assumption, in either box order', () => {
  const played = level('#######|#  @  #|#  $. #|# #$  #|#  .  #|#######');
  const { player, boxes } = played.start;
  expect(wins(played, 'ldRD')).toBe(true);
  expect(createDeadEndFinder(played)({ player, boxes })).toBeUndefined();
  expect(createDeadEndFinder(played)({ player, boxes: boxes.toReversed() })).toBeUndefined();
});

test('a block of boxes on goals is alive, up to the largest board', () => {
  expect(noticeAfter('########|#      #|# **** #|# **** #|# **** #|#@$   .#|########', '')).toBeUndefined();
  const large = blockLevel(96);
  expect(large.start.boxes).toHaveLength(96 * 96 + 1);
  expect(createDeadEndFinder(large)(large.start)).toBeUndefined();
});

test('among a thousand boxes, the one in a corner is found', () => {
  const hall = hallLevel(100, 2);
  expect(createDeadEndFinder(hall)(hall.start)).toBeUndefined();
  const boxes = hall.start.boxes.with(0, 99);
  expect(createDeadEndFinder(hall)({ player: 0, boxes })).toEqual({ cause: 'stranded', boxes: [99] });
});

test('every notice in random play is confirmed by exhaustive search, and none is ever withdrawn', () => {
  const causes = new Set();
  fc.assert(
    fc.property(
      fc.oneof(
        anyPuzzle,
        anyLevel.filter(({ start }) => start.boxes.length < 4),
      ),
      anySteps,
      (played, directions) => {
        const positions = positionsAlong(played, directions);
        const notices = positions.map(createDeadEndFinder(played));
        const first = notices.findIndex(Boolean);
        if (first < 0) return;
        causes.add(notices[first].cause);
        expect(positions[first].boxes).toEqual(expect.arrayContaining(notices[first].boxes));
        expect(fewestMoves(played, positions[first])).toBeUndefined();
        expect(notices.slice(first)).not.toContain(undefined);
      },
    ),
    SEEDED,
  );
  expect([...causes].sort()).toEqual(['frozen', 'outnumbered', 'stranded']);
});
