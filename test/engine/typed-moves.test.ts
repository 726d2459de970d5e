import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTypedMoves } from '../../src/engine/moves/typed-moves.ts';
import { anySteps, SEEDED, steps } from '../support/boards.ts';

const read = (text) => {
  const moves = parseTypedMoves(text);
  return moves.problem ?? moves.directions.join('');
};

test.each([
  ['lUrD', 'lurd'],
  ['3r2(dL)', 'rrrdldl'],
  ['2(u2(lr)) d', 'ulrlrulrlrd'],
  ['r3u', 'ruuu'],
  ['r 3 u', 'ruuu'],
  ['ddd', 'ddd'],
  ['wasd', 'uldr'],
  ['DDW', 'rru'],
  ['2(dd)s', 'rrrrd'],
  ['←↑→↓', 'lurd'],
  ['⬅️⬆️➡️⬇️', 'lurd'],
  ['3➡️ 2️⃣⬆️', 'rrruu'],
  ['👉🏽👇', 'rd'],
  [':arrow_left: :arrow_down:', 'ld'],
  ['<^>v', 'lurd'],
  ['Left UP right down', 'lurd'],
  ['downdown', 'dd'],
  ['right 3, up', 'rrru'],
  ['right 3 up 2', 'rrruu'],
  ['3 right 2 up', 'rrruu'],
  ['up 2 left down 1', 'uuld'],
  ['right x3 up', 'rrru'],
  ['2x up 2x left', 'uull'],
  ['right 2x up 3x', 'rruuu'],
  ['r2x u', 'rru'],
  ['2 rights, 1 upward', 'rru'],
  ['go left -> <- ⏫', 'lrlu'],
  ['向右走3步，然后往上两格', 'rrruu'],
  ['往右3步再往上', 'rrru'],
  ['右 3步 上', 'rrru'],
  ['右3上2左', 'rrruul'],
  ['3右2上', 'rrruu'],
  ['右三下十二', `rrr${'d'.repeat(12)}`],
  ['左二十', 'l'.repeat(20)],
  ['up, then 2 left and down.', 'ulld'],
  ['right 3\nup', 'rrru'],
  ['r3u2', 'rrruu'],
  ['r3 u', 'rrru'],
  ['(ru)2', 'ruru'],
  ['上下左右', 'udlr'],
  ['向右３格，往上2步', 'rrruu'],
  ['２（ｒｕ）', 'ruru'],
  ['\ufeff r\u00a0r\u200b\r\n\tu', 'rru'],
  ['```\nrrU\n```', 'rru'],
  ['```rr\nU```', 'rru'],
  ['```txt\nrrU\n```', 'rru'],
  ['“rrU”', 'rru'],
  [`${'lr'.repeat(30)}1\n2u`, `${'lr'.repeat(30)}${'u'.repeat(12)}`],
])('%j is %s', (text, lurd) => {
  expect(read(text)).toBe(lurd);
});

test.each([
  ['hello', { kind: 'unknown', text: 'hello' }],
  ['rr upp l', { kind: 'unknown', text: 'upp' }],
  ['-3r', { kind: 'unknown', text: '-3r' }],
  ['rrw', { kind: 'mixed' }],
  ['rural', { kind: 'mixed' }],
  ['2(ru', { kind: 'brackets' }],
  ['ru)', { kind: 'brackets' }],
  ['12', { kind: 'count', text: '12' }],
  ['2(ru)3', { kind: 'count', text: '3' }],
  ['up 3 left', { kind: 'ambiguous', text: 'up 3 left' }],
  ['up 2x left', { kind: 'ambiguous', text: 'up 2x left' }],
  ['右两下', { kind: 'ambiguous', text: '右 两 下' }],
  ['向右跳3步', { kind: 'unknown', text: '向右跳3步' }],
  ...['A right ×3', 'D3 up', 'A 向右 3 格', 'A ➡️', 'rright', 'r^3'].map((text) => [
    text,
    { kind: 'letters-and-words' },
  ]),
  ['**room 1** as XSB:\n```\n#@$.#\n```\nNo moves yet.', { kind: 'empty' }],
  [' , ', { kind: 'empty' }],
  ['0r', { kind: 'empty' }],
  ['100001r', { kind: 'too-many', limit: 100_000 }],
  ['999(999(999(lr)))', { kind: 'too-many', limit: 100_000 }],
  [`${'9'.repeat(400)}r`, { kind: 'too-many', limit: 100_000 }],
])('%j is refused', (text, problem) => {
  expect(read(text)).toEqual(problem);
});

test('a label says that the moves begin at the start', () => {
  expect(parseTypedMoves('Solution: r2R')).toMatchObject({ directions: ['r', 'r', 'r'], isFromStart: true });
  expect(parseTypedMoves('lurd').isFromStart).toBe(false);
});

test('LURD with counts and groups reads as it does in a level file', () => {
  const { line } = fc.letrec((tie) => ({
    line: fc.array(tie('item'), { minLength: 1, maxLength: 4 }).map((items) => items.join('')),
    item: fc
      .tuple(
        fc.constantFrom('', '', '2', '3', '11'),
        fc.oneof(
          { maxDepth: 2 },
          fc.constantFrom(...'lurdLURD'),
          tie('line').map((inner) => `(${inner})`),
        ),
      )
      .map((parts) => parts.join('')),
  }));
  fc.assert(
    fc.property(line, (text) => void expect(read(text)).toBe(steps(text).join(''))),
    SEEDED,
  );
});

test('any steps read the same in every spelling', () => {
  const spellings = [['⬅️', '⬆️', '➡️', '⬇️'], ['left ', 'up ', 'right ', 'down '], [...'左上右下'], [...'awds']];
  fc.assert(
    fc.property(anySteps, fc.constantFrom(...spellings), (rest, spelling) => {
      const line = ['u', ...rest];
      expect(read(line.map((step) => spelling['lurd'.indexOf(step)]).join(''))).toBe(line.join(''));
    }),
    SEEDED,
  );
});

test('any text gives moves or a problem', () => {
  const unit = fc.oneof(
    fc.constantFrom(...'lurdwasx0129(), :\n`', 'up', 'lurd'),
    fc.string({ unit: 'binary', maxLength: 1 }),
  );
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
      const result = read(text);
      expect(result.kind ?? result).toMatch(
        /^([lurd]+|unknown|mixed|letters-and-words|brackets|count|ambiguous|empty|too-many)$/,
      );
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});
