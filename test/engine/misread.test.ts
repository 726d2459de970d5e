// Ways in which people really save levels. Each is read right, or refused with its cause.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findSavedSolution, readCollection } from '../../src/engine/collection.ts';
import { parsePastedLevel } from '../../src/engine/editor/paste.ts';
import { parseTypedMoves } from '../../src/engine/moves/typed-moves.ts';
import { replaySolution } from '../../src/engine/play.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { unwrap } from '../support/boards.ts';
import { zip } from '../support/formats.ts';

const ROOM = ['#######', '#@ $ .#', '#     #', '#######'];
const NOOK = ['  ####', '###  #', '#@$ .#', '######'];
const [ROOM_TEXT, NOOK_TEXT] = [ROOM, NOOK].map((rows) => rows.join('\n'));

const sample = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url));
const read = (content) => unwrap(readCollection(Buffer.from(content)));
const titles = (content) => read(content).map(({ title }) => title);
const boards = (content) => read(content).map(({ level }) => printBoard(unwrap(level)));

function faultOf(content) {
  const file = readCollection(Buffer.from(content));
  return (file.ok ? file.value[0].level : file).fault;
}

describe('the sample files', () => {
  test.each([
    ['01a-spaced-cells.txt', /spaces .* between its cells/],
    ['02a-comment-margin.py', /begins with "#"; remove these comment/],
    ['03a-row-numbers.txt', /row numbers/],
    ['10a-own-emoji-board.txt', /emoji.*\/sokoban export/],
    ['11a-share-link.txt', /line 1, "https:.*HHHHHHH", .* # wall, @ player/],
    ['12a-x-walls.txt', /line 1, "XXXXXX", .* # wall, @ player/],
  ])('%s is refused with its cause', (name, cause) => {
    expect(faultOf(sample(name)).message).toMatch(cause);
  });

  test.each([
    ['04a-shift-jis.txt', ['朝の倉庫', 'ふたつの箱']],
    ['05a-cp1252-punctuation.txt', ['Kim’s shed', 'Two “easy” crates']],
    ['07a-code-as-title.json', [undefined, undefined]],
    ['08a-note-as-title.def', ['LEVEL 1', 'LEVEL 2']],
    ['09a-pack.zip', [undefined, undefined]],
  ])('%s has two levels and their titles', (name, expected) => {
    expect(titles(sample(name))).toEqual(expected);
    expect(boards(sample(name))).toEqual([ROOM, ['######', '#.   #', '# $$ #', '#.  @#', '######']]);
  });

  test('authors go with their own levels', () => {
    const authors = (name) => read(sample(name)).map(({ author }) => author);
    expect(authors('04a-shift-jis.txt')).toEqual(['山田 花子', '山田 花子']);
    expect(authors('08a-note-as-title.def')).toEqual([undefined, 'Kim Example (kim@example.org)']);
  });

  test.each(['18a-moves-as-list.txt', '18b-moves-in-spoiler.txt'])('%s wins classics 1 in 10', (name) => {
    const level = unwrap(read(readFileSync('levels/classics.xsb'))[0].level);
    expect(replaySolution(level, parseTypedMoves(String(sample(name))).directions)).toHaveLength(10);
  });
});

describe.each([
  ['a rectangle', ROOM],
  ['a ragged board', NOOK],
])('%s is refused', (_, rows) => {
  test.each([
    ...[' ', '  ', '\t', '|', ',', ', '].map((gap) => ['spaced-cells', (row) => [...row].join(gap)]),
    ['spaced-cells', (row) => [...row.replaceAll(' ', '-')].join(' ')],
    ['spaced-cells', (row) => row.replace(/./g, (cell) => (cell === '#' ? '##' : `${cell} `))],
    ...['# ', '#\t', '## ', '    # ', ' * ', '// ', '; ', '% ', '|', '| ', '+ ', '... '].map((mark) => [
      'margin-marks',
      (row) => mark + row,
    ]),
    ...['|', '| ', ' ', '\t', ': ', '. ', ') ', ''].map((gap) => [
      'row-numbers',
      (row, y) => y + 1 + gap + row,
    ]),
    ['row-numbers', (row, y) => `0${y} ${row}`],
    ['row-numbers', (row, y) => `${String(98 + y).padStart(4)}|${row}`],
    ['row-numbers', (row, y) => `${4 - y} ${row}`],
    ['row-numbers', (row, y) => `${row}  ${y + 1}`],
    ['emoji-board', (row) => row.replace(/./g, (cell) => ({ '#': '🧱', '@': '🙂', $: '📦' })[cell] ?? '⬛')],
    [
      'emoji-board',
      (row) => row.replace(/./g, (cell) => (cell === '#' ? ':brick:' : ':black_large_square:')),
    ],
    ...['X', '█', '%', 'w'].map((wall) => ['unknown-signs', (row) => row.replaceAll('#', wall)]),
    ['unknown-signs', (row) => [...row].map((cell) => ' #$.@'.indexOf(cell)).join('')],
  ])('%#: for its %s, in a file and in the editor', (code, write) => {
    const text = `My level\n\n${rows.map(write).join('\n')}\n`;
    expect([faultOf(text)?.code, faultOf(text)?.line]).toEqual([code, 3]);
    expect(parsePastedLevel(rows.map(write).join('\n')).fault?.code).toBe(code);
  });

  test.each([
    ['unknown-signs', (row) => row.replaceAll('#', 'X')],
    ['row-numbers', (row, y) => `${y + 1}: ${row}`],
    ['spaced-cells', (row) => [...row].join(',')],
    ['emoji-board', (row) => row.replace(/./g, (cell) => (cell === '#' ? '🧱' : '⬛'))],
  ])('for its %s among good boards, and keeps its number and its notes', (code, write) => {
    const bad = `${rows.map(write).join('\n')}\nTitle: Two\nAuthor: Bob`;
    const files = { 1: `${ROOM_TEXT}\nTitle: One`, 2: bad, 3: `${NOOK_TEXT}\nTitle: Three` };
    for (const file of [Object.values(files).join('\n\n'), zip(files)])
      expect(read(file).map(({ title, author, level }) => [title, author, level.fault?.code])).toEqual([
        ['One', undefined, undefined],
        ['Two', 'Bob', code],
        ['Three', undefined, undefined],
      ]);
  });
});

test.each([
  ['diagonal walls', ['   #', '  # #', ' # . #', '#  $  #', ' # @ #', '# # # #', ' # # #']],
  ['no walls', ['-@-', '-$-', '-.-']],
])('a board with %s is still read', (_, rows) => {
  expect(read(rows.join('\n'))[0].level.ok).toBe(true);
});

test('a banner, or a board that is commented out, takes no number', () => {
  const banner = ' /$$$$$$\n| $$__  $$\n|  $$$$$$/\nkim@example.org';
  const disabled = ['; ', '// '].map((mark) => ROOM.map((row) => mark + row).join('\n'));
  expect(boards([banner, ...disabled, NOOK_TEXT].join('\n\n'))).toEqual([NOOK]);
});

test('a row that is commented out is left out, and any other comment inside a board is refused', () => {
  const write = (comment) =>
    `[\n${NOOK.map((row) => `  "${row}",`)
      .toSpliced(1, 0, comment)
      .join('\n')}\n]`;
  expect([boards(write('  // "#  #  #",')), boards(write('  # "#  #  #",'))]).toEqual([[NOOK], [NOOK]]);
  expect(faultOf(write('  // the middle')).message).toMatch(/^the text at line 3 cuts the board in two/);
});

test('a printed array of squares keeps a first row that begins with floor', () => {
  const rows = NOOK.map((row) => `[${[...row].map((cell) => `'${cell}'`).join(' ')}]`);
  expect(boards(`[${rows.join('\n ')}]`)).toEqual([NOOK]);
});

test('in YAML, a title and an author go with the board below them', () => {
  const item = (title, author, rows) =>
    `  - name: ${title}\n    author: "${author}"\n    map: |\n${rows.map((row) => `      ${row}\n`).join('')}`;
  const entries = read(`levels:\n${item('One', 'Ann', ROOM)}${item('Two', 'Bob', NOOK)}`);
  expect(entries.map(({ title, author }) => `${title} by ${author}`)).toEqual(['One by Ann', 'Two by Bob']);
});

test('a title and an author are known by their keys in some other languages', () => {
  expect(read(`${ROOM_TEXT}\nTitel: Dach\n作成: 山田`)).toMatchObject([{ title: 'Dach', author: '山田' }]);
});

test('run-length rows whose counts happen to rise are not numbered rows', () => {
  expect(boards('3-4#\n4#@$.#\n5#2#')).toEqual([['   ####', '####@$.#', '#######']]);
});

test.each([
  ...['"height": 4,', "'width' => 7", 'height = 4', 'int rows = 4;', 'rows: 4', 'map: |', '<map id="2">'],
  ...['import json', 'level.start();', '[levels]', 'self.grid = make(4)'],
  ...['case 1:', 'cat <<EOF', '(defvar level', 'return', '[level1]', '7 4', '1234567'],
  ...['TODO: make this harder', 'Best: 33 moves', 'Sent from my phone', 'Kim wrote:', 'Autor: Kim'],
  ...[
    'AUTHOR Kim Example',
    'COMMENT A second crate.',
    '@author Kim',
    'kim@example.org',
    'https://example.org/2',
  ],
  ...['© 2020 Kim Example', 'Created by Kim Example', 'exported 2015-10-24', 'Rating: 3', 'Moves: 33'],
])('%s is no title, and does not hide one', (line) => {
  expect(titles(`${line}\n${ROOM_TEXT}\n\n${line}\n${NOOK_TEXT}`)).toEqual([undefined, undefined]);
  expect(titles(`; One\n; ${line}\n${ROOM_TEXT}\n; Two\n; ${line}\n${NOOK_TEXT}`)).toEqual(['One', 'Two']);
});

test.each([
  'Level 1: Intro',
  '1 + 1 = 2',
  'Time out',
  'Made for two',
  'Written in stone',
  'Comment ça va',
  'Class of 99',
  'level: 3',
])('%s is a title', (title) => {
  expect(titles(`${title}\n${ROOM_TEXT}`)).toEqual([title]);
});

describe('a ZIP', () => {
  test.each([true, false])('gives its files in order, with their solutions (stored: %s)', (isStored) => {
    const files = {
      'set/10.sok': NOOK_TEXT,
      'set/2.sok': `${ROOM_TEXT}\nTitle: Café`,
      'set/2.sol': 'rrr',
      'set/2.sok~': ROOM_TEXT,
      'set/README': 'Have fun!',
      'set/cover.png': '#####\n#@$.#\n#####',
      '__MACOSX/set/._2.sok': ROOM_TEXT,
    };
    const file = zip(files, { isStored });
    expect(boards(file)).toEqual([ROOM, NOOK]);
    expect(read(file).map((entry) => [entry.title, findSavedSolution(entry)])).toEqual([
      ['Café', 'rRR'],
      [undefined, undefined],
    ]);
  });

  test('of several collections has a chapter and an author for each, and names the file of a fault', () => {
    const entries = read(
      zip({
        'a.xsb': `Collection: Sheds\nAuthor: Ada\n\n${ROOM_TEXT}\n\n${NOOK_TEXT}`,
        'b.xsb': `${ROOM_TEXT.replace('@', ' ')}\n\n${NOOK_TEXT}`,
      }),
    );
    expect(entries.map(({ fields, author }) => [fields.get('chapter'), author])).toEqual([
      ['Sheds', 'Ada'],
      [undefined, 'Ada'],
      ['b', undefined],
      [undefined, undefined],
    ]);
    expect(entries[2].level.fault.message).toBe('in b.xsb, the board at line 1 has no player (@)');
  });

  const edited = (content, options, change) => {
    const file = zip({ 'a.xsb': content }, options);
    change(file, file.indexOf('PK\x01\x02'));
    return file;
  };

  test.each([
    ['cut short', () => zip({ 'a.xsb': ROOM_TEXT }).subarray(0, 50), /damaged/],
    [
      'with a changed byte',
      () => edited(ROOM_TEXT, { isStored: true }, (file) => file.write('#', file.indexOf('$') - 1)),
      /damaged/,
    ],
    [
      'that understates a size',
      () => edited(ROOM_TEXT.padEnd(9e6), {}, (file, at) => file.writeUInt32LE(99, at + 24)),
      /damaged/,
    ],
    ['with a password', () => edited(ROOM_TEXT, {}, (file, at) => file.writeUInt16LE(1, at + 8)), /password/],
    ['in a ZIP', () => zip({ 'a.xsb': ROOM_TEXT, 'b.zip': zip({ 'b.xsb': NOOK_TEXT }) }), /another archive/],
    ['with no files', () => zip({}), /holds no level file/],
    ['of boards in other signs', () => zip({ 'x.txt': sample('12a-x-walls.txt') }), /^in x.txt, .*"XXXXXX"/],
  ])('%s is refused', (_, make, cause) => {
    expect(faultOf(make()).message).toMatch(cause);
  });
});
