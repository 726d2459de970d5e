import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { readCollection } from '../../src/engine/collection.ts';
import { printBoard } from '../../src/engine/xsb.ts';
import { unwrap } from '../support/boards.ts';

const BOARD = '#######\n#@ $ .#\n#######';

function readLast(text, encoding, options) {
  const bytes = new Uint8Array(iconv.encode(text, encoding, options));
  const { level, title } = unwrap(readCollection(bytes)).at(-1);
  return [printBoard(unwrap(level)).join('\n'), title];
}

test.each([
  ['cp932', 'はじめの一歩'],
  ['windows-1251', 'Уровень один'],
  ['windows-1252', 'Kim’s “easy” shed'],
  ...['Café', 'Niño', 'Première', 'Città', 'Søren', 'Zoë'].map((title) => ['windows-1252', title]),
])('a title in %s is kept', (encoding, title) => {
  expect(readLast(`${BOARD}\nTitle: ${title}\n`, encoding)).toEqual([BOARD, title]);
});

test.each(['utf-8', 'utf-16le', 'utf-16be'])('%s is read with a byte order mark', (encoding) => {
  expect(readLast(`${BOARD}\nTitle: 第一关`, encoding, { addBOM: true })).toEqual([BOARD, '第一关']);
});

test.each(['utf-16le', 'utf-16be'])('%s with no mark and CRLF keeps its board', (encoding) => {
  expect(readLast(`${BOARD}\nTitle: A\n`.replaceAll('\n', '\r\n'), encoding)).toEqual([BOARD, 'A']);
});

test('UTF-8 is recognised by a title at the end of a long file', () => {
  const padding = `; ${'padding '.repeat(40_000)}\n\n`;
  expect(readLast(`${padding}${BOARD}\nTitle: 第一关`, 'utf-8')).toEqual([BOARD, '第一关']);
});

test('a file that begins like a binary format is still read as text', () => {
  expect(readLast(`BM levels\n\n${BOARD}\nTitle: Café`, 'utf-8')).toEqual([BOARD, 'Café']);
});
