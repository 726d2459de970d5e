import { describe, expect, test } from 'vitest';
import { findSavedSolution, openCollection, readCollection } from '../../src/engine/collection.ts';
import { generate } from '../../src/engine/generate.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { unwrap } from '../support/boards.ts';
import { FORMATS } from '../support/formats.ts';

const ONE = '#####\n#@$.#\n#####';
const TWO = ' ####\n## .#\n#@$ ##\n#    #\n######';

const read = (content) => unwrap(readCollection(Buffer.from(content)));
const boards = (content) =>
  read(content).map(({ level }) => (level.ok ? printBoard(level.value).join('\n') : level.fault.message));
const eachRow = (board, change) => board.split('\n').map(change).join('\n');

test.each(Object.keys(FORMATS))('generated levels written as %s are read back the same', (format) => {
  const levels = Array.from({ length: 12 }, (_, seed) => generate('easy', seed).level);
  const entries = read(FORMATS[format](levels.map((level) => printBoard(level))));
  expect(entries.map(({ level }) => unwrap(level))).toEqual(levels);
});

describe('a board', () => {
  test.each([
    ['in a code fence', `\`\`\`\n${TWO}\n\`\`\``],
    ['in a fence with a language', `\`\`\`text\n${TWO}\n\`\`\`\n`],
    ['in a fence on its own rows', `\`\`\`${TWO}\`\`\``],
    ['with each row in backticks', eachRow(TWO, (row) => `\`${row}\``)],
    ['quoted in mail', eachRow(TWO, (row) => `> ${row}`)],
    ['quoted twice', eachRow(TWO, (row) => `> >${row}`)],
    ['quoted in Discord', `>>> ${TWO}`],
    ['quoted and fenced', eachRow(`\`\`\`\n${TWO}\n\`\`\``, (row) => `> ${row}`)],
    ['in curly quotes', eachRow(TWO, (row) => `“${row}”`)],
    ['in one pair of quotes', `"${TWO}"`],
    ['in a Python string', `level = """\n${TWO}\n"""`],
    ['in a template string', `const level = \`${TWO}\`;`],
    ['in one string with escapes', `level = "${TWO.replaceAll('\n', '\\n')}";`],
    ['as joined strings', eachRow(TWO, (row) => `"${row}\\n" +`)],
    ['as rows with comments', `rows = [ // mine\n${eachRow(TWO, (row) => `  "${row}", // a row`)}\n];`],
    ['as a list on one line', `const rows = ${JSON.stringify(TWO.split('\n'))};`],
    ['as lists of characters', `[\n${eachRow(TWO, (row) => `${JSON.stringify([...row])},`)}\n]`],
    ['in forum tags', `[code]${TWO}[/code]`],
    ['in a web page', `<p>Try this</p><pre class="x">${TWO}</pre>`],
    ['in a C# string', `string level = @"${TWO}";`],
    ['in a C++ string', `auto level = R"(${TWO})";`],
    ['in a Lua string', `level = [[${TWO}]]`],
    ['in an object', `{ name: "x", map: \`${TWO}\` },`],
    ['added row by row', eachRow(TWO, (row) => `rows.append("${row}")`)],
    ['with a remark on a row', TWO.replace('#@$ ##', '#@$ ##  // you')],
    ['double-spaced', TWO.replaceAll('\n', '\n\n')],
    ['with full-width spaces', TWO.replaceAll(' ', '\u3000')],
    ['under an underlined title', `Mine\n******\n${TWO}`],
    ['in nested runs', '-4#|2#-.#|#@$-2#|#2(2-)#|2(3#)|'],
    ['with only some rows in runs', '-4#\n##-.#\n#@$-##\n#4-#\n6#'],
    ['with a tab for spaces', TWO.replace('#    #', '#\t #')],
    ['with a tab for some rows’ indentation', eachRow(TWO, (row, y) => (y % 2 ? `\t${row}` : `    ${row}`))],
    ['with line ends converted twice', TWO.replaceAll('\n', '\r\r\n')],
    ['that ends in Ctrl+Z', `${TWO}\x1a`],
    ['in UTF-16 with no mark', Buffer.from(TWO, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${TWO}`, 'utf16le').swap16()],
    ['with B for a plain box', TWO.replace('$', 'B')],
    ['with B and P as tutorials mean them', TWO.replace('$', 'B').replace('@', 'P')],
  ])('%s', (_, content) => {
    expect(boards(content)).toEqual([TWO]);
  });

  test.each([`Try this: ${TWO}`, `${TWO} (by Ann)`, TWO.replace('#    #', '#    # mind this row')])(
    'that shares a line with other text is refused, and not read without that row (%#)',
    (content) => expect(boards(content)).toEqual([expect.stringContaining('has other text beside a row')]),
  );

  test('with B beside a plain box keeps it on its goal', () => {
    expect(boards('######\n#pb.B#\n######')).toEqual(['######\n#@$.*#\n######']);
  });

  test.each(['===', '-----', '~~~~', '_____'])('ends at the line %s', (rule) => {
    expect(boards(`${ONE}\n${rule}\n${TWO}\n${rule}`)).toEqual([ONE, TWO]);
  });
});

test.each([
  ['GBK', 'b5dad2bbb9d8', '第一关'],
  ['GBK', 'cdc6cfe4d7d3', '推箱子'],
  ['Big5', 'b2c4a440c3f6', '第一關'],
  ['Big5', 'b1c0bd63a46c', '推箱子'],
  ['Latin-1', '4672616ee76f6973', 'François'],
  ['Latin-1', 'c472676572', 'Ärger'],
])('a title in %s (%s) is kept', (_, hex, title) => {
  const file = Buffer.concat([
    Buffer.from(`${ONE}\n\n`.repeat(500)),
    Buffer.from(`${TWO}\nTitle: `),
    Buffer.from(hex, 'hex'),
  ]);
  expect(read(file).at(-1).title).toBe(title);
});

test.each([
  ['under a bare title', `A\nAuthor: Ann\n\n${ONE}\n\nB\nAuthor: Bob\n\n${TWO}\n\n${ONE}`],
  ['in comments', `; A\n; by Ann\n\n${ONE}\n\n; B\n; Author: Bob\n\n${TWO}\n\n${ONE}`],
  ['in fields that lead', `Name: A\nBy: Ann\n\n${ONE}\n\nTitle: B\n作者：Bob\n\n${TWO}\n\n${ONE}`],
  [
    'in JSON',
    JSON.stringify(
      [
        { name: 'A', rows: ONE.split('\n'), author: 'Ann' },
        { name: 'B', author: 'Bob', rows: TWO.split('\n') },
        { rows: ONE.split('\n') },
      ],
      null,
      2,
    ),
  ],
])('authors %s stay with their own levels', (_, content) => {
  expect(read(content).map(({ title, author }) => [title, author])).toEqual([
    ['A', 'Ann'],
    ['B', 'Bob'],
    [undefined, undefined],
  ]);
});

test.each([
  '答案：RdrU',
  'Moves: RdrU',
  'Solution = rdru',
  'Solution: ||RdrU||',
  'Solution: `RdrU` (4 moves)',
  'Solution:\n```\nRdrU\n```',
])('%j is a solution, and no title', (note) => {
  const [entry] = read(`${TWO}\n${note}`);
  expect([findSavedSolution(entry), entry.title]).toEqual(['RdrU', undefined]);
});

describe('SOK', () => {
  const file = `:: A sample that is no level:
:: #@$.#
Collection: Two small ones
Author: Ada

Dull

${ONE}
Comment:
${TWO}
Author: Not this
Comment-End:

Solution 3/1
Rl
R

Solver: none
Time: 00:00:01

Best try
rRR

${TWO}
AUTHOR: © 2001 by Grace

SaveGame 2/0
dr*u

Solution/Moves 14/2
dr
ul2(dr)
lluRdrU
`;
  const [first, second, ...others] = read(file);

  test('notes, remarks and headings are told from boards and titles', () => {
    expect([first.title, second.title, others]).toEqual(['Dull', undefined, []]);
  });

  test("a level has its own author, or else the file's", () => {
    expect([first.author, second.author]).toEqual(['Ada', 'Grace']);
    expect(unwrap(openCollection(Buffer.from(file)))).toMatchObject({
      title: 'Two small ones',
      author: 'Ada',
    });
  });

  test('saved moves count only if they win, and the shortest is taken', () => {
    expect([findSavedSolution(first), second.savedMoves.length, findSavedSolution(second)]).toEqual([
      'R',
      2,
      undefined,
    ]);
    expect(findSavedSolution(read(`${TWO}\n\nSolution\nduRdrU\n\nSnapshot\nrd\nru\n\nSolution\nr`)[0])).toBe(
      'RdrU',
    );
  });
});

describe('SLC', () => {
  const level = (id, rows, more = '') =>
    `<Level Id="${id}"${more}>\n${eachRow(rows, (row) => `<L>${row}</L>`)}\n</Level>\n`;
  const slc = (levels) =>
    `<?xml version="1.0" encoding="ISO-8859-1"?>\n<!DOCTYPE SokobanLevels SYSTEM "SokobanLev.dtd">\n<SokobanLevels><Title>A &amp; B</Title><Description>R & D\n${ONE}</Description>\n<LevelCollection Copyright="Zoë">\n${levels}</LevelCollection></SokobanLevels>`;

  test.each(['latin1', 'utf8'])('in %s keeps indentation, empty rows, titles and authors', (encoding) => {
    const file = Buffer.from(
      slc(level('&lt;1&#62;', TWO) + level('Gap', `###\n\n${ONE}\n`, ' Copyright="Al"')),
      encoding,
    );
    expect(boards(file)).toEqual([TWO, `###\n-\n${ONE}`]);
    expect(read(file).map(({ title, author }) => [title, author])).toEqual([
      ['<1>', 'Zoë'],
      ['Gap', 'Al'],
    ]);
    expect(unwrap(openCollection(file)).title).toBe('A & B');
  });

  test('a level that is cut off is refused, and not read as a smaller one', () => {
    const whole = slc(level('1', ONE) + level('2', TWO));
    expect(boards(whole.slice(0, whole.lastIndexOf('<L>')))).toEqual([
      ONE,
      expect.stringContaining('never closed'),
    ]);
  });
});

test.each([
  ['{{1,1,1,1,1},\n{1,2,3,0,1},\n{1,1,1,1,1}}', /no player.*0 outside, 1 wall, 2 floor, 3 box/],
  ['[[1,1,1,1,1],\n[1,9,3,4,1],\n[1,1,1,1,1]]', /9 at line 2 stands for no square.*5 player/],
  ['[[1,1,1,1,1],\n[1,5,3,4,1],\n[1,2,2,2,1],', /never closed/],
  ['[[1,1,1,1,1,1],\n[1,5,3,4,0,1],\n[1,1,1,1,1,1]]', /a 0 at line 2 lies inside the walls/],
  ['// 3 goal, 4 box\n[[1,1,1,1,1],\n[1,5,3,4,1],\n[1,1,1,1,1]]', /line 1 gives another legend/],
  ['{map: [0,0,3,0,0], box: [], person: {x:0,y:0}}', /5 numbers, which is not a square/],
  ['{map: [0,0,3,7], box: [], person: {x:0,y:0}}', /0 floor, 1 outside, 2 wall, 3 goal/],
  ['{map: [0,2,3,0], box: [{x:1,y:0}], person: {x:0,y:0}}', /box at x 1, y 0, which is no free floor/],
  ['{map: [0,0,3,0], box: [{x:2,y:0}], person: {x:0,y:0}}', /box at x 2, y 0/],
  ['{map: [0,0,3,0], box: [{x:1,y:0}]}', /person with no x and y/],
  ['{map: [0,0,3,0], box: [],\nperson: process.exit(1)}', /not plain data: line 2/],
])('%j is refused with its cause', (content, cause) => {
  expect(boards(content)).toEqual([expect.stringMatching(cause)]);
});

test('a map may be open, and its keys in any order and in quotes', () => {
  expect(boards('[{"person": {"y":0,"x":0}, "box": [{"x":1,"y":0}], "map": [0,0,3, 0,0,3, 2,2,2]}]')).toEqual(
    ['@$.\n--.\n###'],
  );
});
