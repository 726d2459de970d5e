import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCollection } from '../../src/engine/collection.ts';
import { parsePastedLevel } from '../../src/engine/editor/paste.ts';
import { summariseEntry } from '../../src/engine/summary.ts';
import { readLevel } from '../../src/engine/validate.ts';
import { SEEDED, unwrap } from '../support/boards.ts';
import { FORMATS } from '../support/formats.ts';

const BOARDS = [
  [' ####', '## .#', '#@$ ##', '#  * #', '######'],
  ['######', '#+$  #', '#    #', '######'],
];
const SAMPLES = [
  ...Object.values(FORMATS).map((write) => write(BOARDS)),
  `Author: é\n\nOne\n\n> ${BOARDS[0].join('\n> ')}\nComment:\nx\nComment-End:\n\nSolution 4/2\n2(r)d\nrU\n`,
];
const PIECES = [
  ...'#@$.*+-_WpPbB|()[]{}<>"\'`\\,;:0159 \t\r\n\0é推🙂',
  ...[
    '99999',
    '```',
    '"""',
    '\\n',
    '</L>',
    '[code]',
    '//',
    '"name": ',
    '<Level>',
    '&#0;',
    'map:',
    'null',
    '-1',
    '1e9',
    '__proto__:',
    'Solution:',
  ],
];

/** A file of some format with pieces put in, cut out and repeated, in some encoding. */
const damaged = fc
  .record({
    sample: fc.constantFrom(...SAMPLES),
    edits: fc.array(
      fc.tuple(fc.nat(2000), fc.nat(6), fc.constantFrom('', ...PIECES), fc.integer({ min: 1, max: 3 })),
      { maxLength: 8 },
    ),
    encoding: fc.constantFrom('utf8', 'utf8', 'utf16le', 'latin1'),
  })
  .map(({ sample, edits, encoding }) => {
    const edit = (text, [at, cut, piece, times]) =>
      text.slice(0, at % text.length) + piece.repeat(times) + text.slice((at % text.length) + cut);
    return Buffer.from(edits.reduce(edit, sample), encoding);
  });

test('no damage makes a reader throw, and whatever it accepts reads back the same', () => {
  let accepted = 0;
  fc.assert(
    fc.property(
      fc.oneof(
        { arbitrary: damaged, weight: 20 },
        { arbitrary: fc.uint8Array({ maxLength: 200 }), weight: 1 },
      ),
      (bytes) => {
        const file = readCollection(bytes);
        for (const entry of file.ok ? file.value : [{ level: file }]) {
          const { rows, fault } = summariseEntry(entry);
          if (fault) expect(fault.message).not.toMatch(/undefined|NaN|Infinity/);
          else expect(unwrap(readLevel(rows))).toEqual(entry.level.value);
          if (rows) accepted++;
        }
        const pasted = parsePastedLevel(Buffer.from(bytes).toString());
        if (pasted.ok) expect(pasted.value.sketch.rows.join('')).toMatch(/^[ #@+$*.]+$/);
      },
    ),
    { ...SEEDED, numRuns: Number(process.env.FUZZ_RUNS ?? 5000) },
  );
  expect(accepted).toBeGreaterThan(2000);
});
