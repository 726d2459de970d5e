// Writers for each format that the readers know, to make the same boards in all of them.
const dashed = (row) => row.replaceAll(' ', '-');
const squared = (rows, blank) => {
  const side = Math.max(rows.length, ...rows.map(({ length }) => length));
  return Array.from({ length: side }, (_, y) => (rows[y] ?? '').padEnd(side, blank));
};
const outsideMarked = (row) => row.replace(/^ +/, (indent) => '?'.repeat(indent.length));
const LETTERS = { '#': 'W', $: 'b', '*': 'B', '@': 'p', '+': 'P' };

import AdmZip from 'adm-zip';

function mapLevel(rows) {
  const squares = squared(rows.map(outsideMarked), '?');
  const findPlaces = (signs) =>
    squares.flatMap((row, y) =>
      [...row].flatMap((sign, x) => (signs.includes(sign) ? `{x: ${x}, y: ${y}}` : [])),
    );
  const map = squares.map((row) =>
    [...row].map((sign) => ({ '?': 1, '#': 2, '.': 3, '*': 3, '+': 3 })[sign] ?? 0),
  );
  return `{\n map: [\n${map.join(',\n')}\n ],\n box: [${findPlaces('$*')}],\n person: ${findPlaces('@+')},\n}`;
}

const gridLevel = (rows) =>
  `{\n${rows.map((row) => `  {${[...outsideMarked(row).padEnd(3, '?')].map((sign) => '?# $.@*+'.indexOf(sign))}},`).join('\n')}\n}`;

/** Each takes a list of walled boards, as lists of XSB rows. */
export const FORMATS = {
  XSB: (boards) => boards.map((rows, at) => `; ${at + 1}\n\n${rows.join('\n')}\n`).join('\n'),
  'SOK in letters': (boards) =>
    boards
      .map(
        (rows, at) =>
          `${rows.map((row) => row.replace(/\S/g, (sign) => LETTERS[sign] ?? sign)).join('\n')}\nTitle: ${at}\n`,
      )
      .join('\n'),
  'SOK in run-length': (boards) =>
    boards
      .map(
        (rows) =>
          `${rows
            .map(dashed)
            .join('|')
            .replace(/(.)\1+/g, (run, sign) => run.length + sign)}\n`,
      )
      .join('\n'),
  SLC: (boards) =>
    `<?xml version="1.0"?>\n<SokobanLevels><LevelCollection>\n${boards
      .map((rows, at) => `<Level Id="${at}">\n${rows.map((row) => `<L>${row}</L>\n`).join('')}</Level>\n`)
      .join('')}</LevelCollection></SokobanLevels>`,
  'quoted rows': (boards) =>
    `const levels = [\n${boards.map((rows) => `  [\n${rows.map((row) => `    '${row}',\n`).join('')}  ],\n`).join('')}];`,
  'JSON on one line': (boards) => JSON.stringify(boards),
  'separator lines': (boards) => boards.map((rows) => `${rows.join('\r\n')}\r\n===\r\n`).join(''),
  'numeric grids': (boards) => boards.map((rows, at) => `local level_${at} = ${gridLevel(rows)}\n`).join(''),
  'map, box and person': (boards) => `levels: [\n${boards.map(mapLevel).join(',\n')}\n]`,
};

/** A ZIP of texts or buffers, by name. */
export function zip(files, { isStored = false } = {}) {
  const archive = new AdmZip();
  for (const [name, content] of Object.entries(files)) {
    const entry = archive.addFile(name, Buffer.from(content));
    if (isStored) entry.header.method = 0;
  }
  return archive.toBuffer();
}
