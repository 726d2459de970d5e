import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCollection } from '../../src/engine/collection.ts';
import { printSolutions } from '../../src/engine/formats/print.ts';
import { summariseEntry } from '../../src/engine/summary.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { SEEDED, unwrap, xsb } from '../support/boards.ts';
import { anySloppySolve } from '../support/sloppy.ts';

const read = (text) => unwrap(readCollection(Buffer.from(text))).map(summariseEntry);
const anyName = fc.constantFrom(
  'campaign 1',
  '##### @$.#',
  'Solution: rr',
  'uuddlr',
  '解法',
  'a\n#@$.#',
  '; x',
  '<Level>',
  '1,1,1',
);

test('the reader gets every board and solution back from a SOK file, whatever its names', () => {
  fc.assert(
    fc.property(
      anyName,
      fc.array(fc.tuple(anySloppySolve, anyName, anyName), { minLength: 1, maxLength: 3 }),
      (pack, solves) => {
        const levels = solves.map(([[level, lurd], title, author]) => ({
          rows: printBoard(level),
          title,
          author,
          solutions: [lurd],
        }));
        expect(read(printSolutions(pack, levels))).toMatchObject(
          levels.map(({ rows, solutions }) => ({ rows, solution: solutions[0], hasBadSolution: false })),
        );
      },
    ),
    { ...SEEDED, numRuns: 60 },
  );
});

test.each([
  ['Solution: rRR\nSolution: rR', 'rRR', true],
  ['Solution: no idea', undefined, true],
  ['Solution: rRR\n\nSnapshot\nrlrlrlrlr', 'rRR', false],
  ['\nSolution 3/2\nrRxR', undefined, true],
  ['Snapshot: rlr', undefined, true],
  ['Title: none', undefined, false],
])('under %j the solution is %s, and a bad one is reported: %s', (notes, solution, hasBadSolution) => {
  expect(read(`${xsb('#######|#@ $ .#|#######')}\n${notes}\n`)).toMatchObject([{ solution, hasBadSolution }]);
});
