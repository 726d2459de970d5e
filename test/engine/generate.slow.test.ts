import { expect, test } from 'vitest';
import { generate } from '../../src/engine/generate.ts';
import { LEVEL_STYLES } from '../../src/engine/types.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { checkGeneratedLevel, checkStyledLevel } from '../support/generated.ts';

test.each([...[1000, 1001, 1002, 1003].map((seed) => ['hard', seed]), ['expert', 1000]])(
  '%s %i is in its band, compact and trimmed, with a shortest solution',
  checkGeneratedLevel,
);

test.each(LEVEL_STYLES.flatMap((style) => ['medium', 'hard'].map((difficulty) => [style, difficulty, 1000])))(
  '%s %s %i has its shape and is in its band, with a shortest solution',
  checkStyledLevel,
);

// People share seeds, so this must outlast every change to the generator and the solver.
test('expert 1 is the same level everywhere', () => {
  expect(printBoard(generate('expert', 1).level).join('|')).toBe(
    '   ######| ###  . #|##.# $  #|#. @* ###|# $.$  ##|#### $  #|   ##   #|    #####',
  );
});
