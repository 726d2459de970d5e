// Files made to exhaust a reader. Each is made only when it is asked for.
import { FORMATS, zip } from './formats.ts';

const LIMIT = 8 * 2 ** 20;
const TINY = ['#####', '#@$.#', '#####'];
const BOARD = `${TINY.join('\n')}\n`;

/** As much of `unit` as fits a file, with room to spare for what goes around it. */
const filled = (unit) => unit.repeat(Math.floor((LIMIT - 200) / Buffer.byteLength(unit)));
const slc = (inside, doctype = '') =>
  `<?xml version="1.0"?>${doctype}<SokobanLevels><LevelCollection>${inside}</LevelCollection></SokobanLevels>`;
const laughs = Array.from({ length: 9 }, (_, at) => `<!ENTITY a${at + 1} "${`&a${at};`.repeat(10)}">`).join(
  '',
);

const zipOf = (files, text) =>
  zip(Object.fromEntries(Array.from({ length: files }, (_, at) => [`${at}.xsb`, text])));

const past = (code, make) => ({ code, make });
const levels = (format) => past('too-many-levels', () => FORMATS[format](Array(10_001).fill(TINY)));

/** With the code that the file, or its first level, is refused with. */
export const PAST_LIMITS = {
  'a byte over 8 MiB': past('file-too-large', () => BOARD.padEnd(LIMIT + 1)),
  ...Object.fromEntries(Object.keys(FORMATS).map((format) => [`10,001 levels as ${format}`, levels(format)])),
  '8 MiB of tiny levels': past('too-many-levels', () => filled(`${BOARD}\n`)),
  '8 MiB of short lines': past('too-many-lines', () => filled('ab\n')),
  'a board 101 wide': past('board-too-large', () => `${'#'.repeat(101)}\n${BOARD}`),
  'a row of 8 MiB': past('board-too-large', () => `${filled('#')}\n${BOARD}`),
  'a board of 8 MiB': past('board-too-large', () => BOARD + filled(`#${' '.repeat(60)}#\n`)),
  'an SLC row of 8 MiB': past('board-too-large', () => slc(`<Level Id="1"><L>${filled('#')}</L></Level>`)),
  'a numeric row of 8 MiB': past('board-too-large', () => `{{1,1,1},{1,5,1},{${filled('1,')}}}`),
  'a map of 8 MiB': past('board-too-large', () => `{map:[${filled('0,')}],box:[],person:{x:0,y:0}}`),
  'a run of a billion': past('board-too-large', () => '999999999#|#@$.#|5#'),
  'nested runs': past('board-too-large', () => `${'99('.repeat(50)}#${')'.repeat(50)}|#@$.#|5#`),
  'a run of rows': past('board-too-large', () => '5#|#@$.#|9999(#|)5#'),
  'runs that expand past 8 MiB': past('file-too-large', () =>
    '100#|#@$.95-#|97(#98-#|)100#\n\n'.repeat(9999),
  ),
  'ragged rows that pad past 8 MiB': past('file-too-large', () =>
    `${'#'.repeat(100)}\n#@$.#\n${'##\n'.repeat(40)}\n`.repeat(9999),
  ),
  'solutions that expand past 8 MiB': past('file-too-large', () =>
    `${BOARD}Solution: 49999(lr)\n\n`.repeat(9999),
  ),
  'a ZIP that unpacks past 8 MiB': past('file-too-large', () => zip({ 'a.xsb': BOARD.padEnd(4 * LIMIT) })),
  'a ZIP of files that add up past 8 MiB': past('file-too-large', () => zipOf(9, BOARD.padEnd(2 ** 20))),
  'a ZIP of runs that expand past 8 MiB': past('file-too-large', () =>
    zipOf(10, '100#|#@$.95-#|97(#98-#|)100#\n\n'.repeat(100)),
  ),
  'a ZIP of short lines': past('too-many-lines', () => zipOf(6, 'ab\n'.repeat(100_000))),
  'a ZIP of 10,010 levels': past('too-many-levels', () => zipOf(10, `${BOARD}\n`.repeat(1001))),
  'a ZIP of 5,000 files with three levels each': past('too-many-levels', () =>
    zipOf(5000, `${BOARD}\n`.repeat(3)),
  ),
  'a ZIP of 5,001 files': past('too-many-files', () => zipOf(5001, BOARD)),
  'XML entities': past('bad-xml', () =>
    slc('<Level Id="&a9;"><L>#@$.#</L></Level>', `<!DOCTYPE x [<!ENTITY a0 "ha">${laughs}]>`),
  ),
  'nested XML': past('bad-xml', () => slc(filled('<Level Id="1">'))),
};

const afterBoard =
  (unit, lead = '') =>
  () =>
    BOARD + lead + filled(unit);

export const AWKWARD = {
  'blank lines': afterBoard('\n'),
  'carriage returns': afterBoard('\r'),
  'no-break spaces': afterBoard('\u00a0x'),
  'one long word': afterBoard('é'),
  'spaces, then a word': () => `${BOARD}${filled(' ')}x`,
  'tabs in a row': () => `#####\n#@$.${filled('\t')}#\n#####`,
  'quote marks': afterBoard('"#", '),
  slashes: afterBoard('/ '),
  'forum tags': afterBoard('[code'),
  'an unclosed string': afterBoard('#', '"'),
  'a long quoted name': afterBoard('"', '{\n"name": '),
  'mail quotes': afterBoard('>'),
  'open brackets': afterBoard('(', 'Solution: '),
  digits: afterBoard('1'),
  'zero counts': () => `${filled('0#')}|${TINY.join('|')}`,
  'letters of a board': afterBoard('Wb'),
  'wrapped moves': afterBoard(`${'lurd'.repeat(17)}\n`, 'Solution\n'),
  'many solutions': afterBoard('Solution: rlrlrlrl\n'),
  'many notes': afterBoard('Author: somebody else\n'),
  'comment marks': afterBoard('Comment:          \n'),
  'brackets in code': () => `1,${filled('[]')}`,
  'an unclosed row of numbers': () => `{${filled('1,')}`,
  'XML character references': () => slc(`<Level Id="${filled('&amp;')}"><L>#@$.#</L></Level>`),
  'the most squares': () => '100#|#@$.95-#|97(#98-#|)100#\n\n'.repeat(838),
};
