import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCollection } from '../../src/engine/collection.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { anyLevel, level, SEEDED, unwrap, xsb } from '../support/boards.ts';

const ONE = '#####|#@$.#|#####';
const TWO = ' ####|## .#|#@$ ##|#    #|######';

const read = (text) => unwrap(readCollection(Buffer.isBuffer(text) ? text : Buffer.from(xsb(text))));
const summary = (text) => read(text).map((entry) => [entry.title, printBoard(unwrap(entry.level)).join('|')]);

describe('titles', () => {
  test.each([
    ['comments above', `; Pack||; Author: x|;|; A||${ONE}||; B||${TWO}|`],
    ['bare lines above', `A|${ONE}||B|${TWO}`],
    ['lines above, with no blank line', `;A|${ONE}|;B|${TWO}`],
    ['comments below', `; About this pack||${ONE}|; A|; Copyright: x||${TWO}|; B|`],
    ['fields below', `Title: Pack||${ONE}|Title: A|Author: x||${TWO}|title: B`],
    ['fields below, with no blank line', `${ONE}|Title: A|${TWO}|Title: B`],
    ['fields above', `Title: A|${ONE}||Title: B|${TWO}`],
    ['fields above, set off by blank lines', `Title: A||${ONE}||Title: B||${TWO}`],
    ['fields above, with no blank line', `Title: A|${ONE}|Title: B|${TWO}`],
    ['rules and banners between', `#########|# Games #|#########||A|${ONE}||-----||*****||B|${TWO}|=====`],
  ])('as %s', (_, text) => {
    expect(summary(text)).toEqual([
      ['A', ONE],
      ['B', TWO],
    ]);
  });

  test.each(['250+', '#50 (3)', '#1', '## Level 1', '# Level 1 #'])('%s is a title, not a row', (title) => {
    expect(summary(`${title}||${ONE}`)).toEqual([[title, ONE]]);
    expect(summary(`${title}|${ONE}`)).toEqual([[title, ONE]]);
  });
});

describe('the same file reads the same', () => {
  const text = xsb(`; Café|${TWO}|`);
  test.each([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['no final newline', text.trimEnd()],
    ['trailing spaces', text.replaceAll('\n', '   \n')],
    ['indentation', text.replace(/^/gm, '    ')],
    ['tab indentation', text.replace(/^/gm, '\t')],
    ['no-break spaces', text.replaceAll(' ', '\u00a0')],
    ['dashes for floor', xsb(`; Café|${TWO.replaceAll(' ', '-')}`)],
    ['a margin of floor', xsb(`; Café|________|${TWO.replace(/^|\|/g, '$&__')}`)],
    ['a comment after a row', text.replace('#@$ ##', '#@$ ##  ; you')],
    ['a byte order mark', `\ufeff${text}`],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Latin-1', Buffer.from(text, 'latin1')],
  ])('with %s', (_, variant) => {
    expect(summary(variant)).toEqual([['Café', TWO]]);
  });
});

describe('a broken level is named, and the rest load', () => {
  test.each([
    ['#####|# $.#|#####', 'no-player', 'the board at line 5 has no player'],
    ['######|#@$.@#|######', 'several-players', 'line 6, column 5'],
    ['#####|#@ .#|#####', 'no-boxes', 'the board at line 5 has no box'],
    ['#######|#@$ $.#|#     #|#######', 'too-few-goals', 'more boxes (2) than goals within reach (1)'],
    ['######|#@$#.#|######', 'too-few-goals', 'goals within reach (0)'],
    ['######|#    #|#@*  #|#    #|######', 'already-solved', 'starts solved'],
    ['########|#@$.#$.#|########', 'sealed-box', 'line 6, column 6'],
    ['  ######|  #@$x.#|  ######', 'unknown-character', '"x" at line 6, column 6'],
    ['######|#@$ .#||#    #|######', 'split-board', 'the blank line 7 cuts'],
    ['######||#@$ .#|######', 'split-board', 'the blank line 6 cuts'],
    ['######|#@$ .#|#\t\t\t #|######', 'unknown-character', '"\\t" at line 7, column 2'],
    ['#####x|#@$.#|#####', 'unknown-character', '"x" at line 5, column 6'],
    ['#######|#@$.  #|# box #|#######', 'unknown-character', '"o" at line 7, column 4'],
    ['##3##|#@$.#|#####', 'unknown-character', '"3" at line 5, column 3'],
    ["[|'######',|'#@$x.#',|'######',|]", 'unknown-character', '"x" at line 7, column 4'],
    ['5#|#@$.#|2(5#', 'bad-run-length', 'line 7 go wrong at column 2'],
    [`${'#'.repeat(101)}|#@$.#|#####`, 'board-too-large', '101×3, and the limit is 100×100'],
    [`#@$.#${'|#   #'.repeat(100)}`, 'board-too-large', '5×101'],
  ])('case %#', (board, code, message) => {
    const [first, broken, last, ...others] = read(`${ONE}||${board}||${TWO}`);
    expect(broken.level.fault).toMatchObject({ code, message: expect.stringContaining(message) });
    expect([first.level.ok, last.level.ok, last.number, others]).toEqual([true, true, 3, []]);
  });
});

test.each([
  ['no-levels', 'just some words'],
  ['no-levels', ''],
  ['file-too-large', ' '.repeat(8 * 2 ** 20 + 1)],
  ['too-many-levels', xsb(`${ONE}||`).repeat(10_001)],
])('a whole file is refused as %s', (code, text) => {
  expect(readCollection(Buffer.from(text)).fault.code).toBe(code);
});

test('the largest board and the most levels are accepted', () => {
  expect(level(`@$.${'-'.repeat(97)}${'|-'.repeat(99)}`)).toMatchObject({ width: 100, height: 100 });
  expect(read(`${ONE}||`.repeat(10_000))).toHaveLength(10_000);
});

test('print then parse is the identity', () => {
  fc.assert(
    fc.property(anyLevel, (original) => {
      expect(read(printBoard(original).join('|')).map((entry) => unwrap(entry.level))).toEqual([original]);
    }),
    SEEDED,
  );
});

test('any text gives levels or a fault, and what it gives prints and parses again', () => {
  const noise = fc.string({
    unit: fc.constantFrom(...'###  @$.*+-\n\n\r\t;x:🙂'),
    maxLength: 120,
    size: 'max',
  });
  fc.assert(
    fc.property(noise, (text) => {
      const result = readCollection(Buffer.from(text));
      for (const { level: each } of result.ok ? result.value : [{ level: result }]) {
        if (each.ok) expect(level(printBoard(each.value).join('|'))).toEqual(each.value);
        else expect(each.fault.message).not.toMatch(/undefined|NaN/);
      }
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test('a solution may go on under its line, and is then no title', () => {
  const [first, second] = read(`${ONE}|Solution:|lu|2(rd)||${TWO}`);
  expect([first.fields.get('solution'), first.title, second.title]).toEqual([
    'lu2(rd)',
    undefined,
    undefined,
  ]);
});
