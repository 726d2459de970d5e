import { expect, test } from 'vitest';
import { generate } from '../../src/engine/generate.ts';
import { parseSeed } from '../../src/engine/generator/rng.ts';
import { LEVEL_STYLES } from '../../src/engine/types.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { checkGeneratedLevel, checkStyledLevel } from '../support/generated.ts';

const seeds = (difficulty, count) => Array.from({ length: count }, (_, at) => [difficulty, 1000 + at]);

test.each([...seeds('easy', 15), ...seeds('medium', 10)])(
  '%s %i is in its band, compact and trimmed, with a shortest solution',
  checkGeneratedLevel,
);

// People share seeds, so these must outlast every change to the generator and the solver.
test.each([
  ['easy', '########|#. @$  #|# $    #|#####  #|   #.  #|   #####'],
  ['medium', ' #####| #   #|## $$#|# $ .###|#   ##.#|## @   #| #     #| #####.#|     ###'],
  ['hard', ' ####|##  ###|#  $$.#|#@. $ #|#  #  #|### $ #|  #  .#|  #.###|  ###'],
])('%s 1 is the same level everywhere', (difficulty, board) => {
  expect(printBoard(generate(difficulty, 1).level).join('|')).toBe(board);
});

test.each(LEVEL_STYLES.flatMap((style) => seeds('easy', 3).map((seed) => [style, ...seed])))(
  '%s %s %i has its shape and is in its band, with a shortest solution',
  checkStyledLevel,
);

test.each([
  ['goal-room', '#####|#.  #######|#...  $   #|#@  $  $  #|########$ #|       #  #|       ####'],
  ['symmetric', '###########|#    #    #|#    #    #|#  . # .  #|### $$$ ###|  #  .@ #|  #######'],
  [
    'two-rooms',
    '#####  #####|#   #  #   #|# ..####   #|#      @   #|#  ###$$   #|#### #  ####|     #  #|     ####',
  ],
  ['pattern', '########|#      #|#   .$*##|#   *@* #|### *$. #|  #     #|  #######'],
  [
    'loop',
    '######|#   .#####|#  ..    ##|###   $$  #|  ###  ## #|    #@$## #|    ## ## #|     #    #|     ######',
  ],
  ['pillars', '########|# .    #|#      #|# #  # ##|#.      #|#@#  #* #|# $   $ #|#####   #|    #####'],
])('%s medium 1 is the same level everywhere', (style, board) => {
  expect(printBoard(generate('medium', 1, { style }).level).join('|')).toBe(board);
});

test('a seed is its digits, or stands for a word however it is typed', () => {
  expect(['42', ' 042 ', '４２'].map(parseSeed)).toEqual([42, 42, 42]);
  expect(parseSeed(' Friday  night')).toBe(parseSeed('friday night'));
  expect(new Set(['a', 'b', '-1', '1.5', '1000000000'].map(parseSeed)).size).toBe(5);
});
