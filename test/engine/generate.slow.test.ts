import { expect, test } from 'vitest';
import { generate } from '../../src/engine/generate.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { checkGeneratedLevel } from '../support/generated.ts';

test('expert 1000 is in its band, compact and trimmed, with a shortest solution', () => {
  checkGeneratedLevel('expert', 1000);
});

// People share seeds, so this must outlast every change to the generator and the solver.
test('expert 1 is the same level everywhere', () => {
  expect(printBoard(generate('expert', 1).level).join('|')).toBe(
    '   ######| ###  . #|##.# $  #|#. @* ###|# $.$  ##|#### $  #|   ##   #|    #####',
  );
});
