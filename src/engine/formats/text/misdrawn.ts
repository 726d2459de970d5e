// Text that shows a board to a person, but would be read as another board or as none. It is refused with the cause.

import type { Fault } from '../../types.ts';

const SIGNS = '# wall, @ player, $ box, . goal, * box on goal, + player on goal, and a space or - for floor';
/** Enough to tell what a file is. */
const SAMPLE_LENGTH = 100_000;
const MAX_ROW = 1000;
const MAX_QUOTE = 80;

const MARGIN = /^\s*(?:\||(?:#+|\.{3}|[*.+%!']|--|\/\/|;+)(?=\s|$))/;
const NUMBER_BEFORE = /^\s*(\d{1,6})(?!\d)([\s|:.)]?)/;
const NUMBER_AFTER = /#([\s|]+)(\d{1,6})$/;
const SPACED_WALL = /[#W](?:[\s|,]+[#W]){2}/;
const DOUBLE_CELLS = [/^(?:##|[ @+$*.] )+ ?$/, /^(?:##| [ @+$*.])+ ?$/];
const TOUCHING_CELLS = /[^\s|,]{2}/;

/** Discord copies an emoji as its name, such as `:package:`. */
const EMOJI =
  /\p{Extended_Pictographic}|\p{Regional_Indicator}|[\d#*]\ufe0f?\u20e3|(?:<a?)?:\w{1,32}:(?:\d{1,20}>)?/gu;
/** One sign at least four times in a row, as in a wall. Underlines, dots and large numbers do not count. */
const WALL_RUN = /([^\s=\-_~.0/])(?:[ ,]{0,2}\1){3}/u;
const MOVES = /^[\d(\s]*[lurd][lurd\d()\s]*$/i;
const BINARY = /[^\P{Cc}\t]|\ufffd/u;

const isCounting = (numbers: readonly number[]): boolean =>
  [1, -1].some((step) => numbers.every((number, at) => number === (numbers[0] as number) + step * at));

/** In run-length notation a row may begin with a count, but never with 0 or 1, and not counting up with a gap after it. */
function hasRowNumbers(rows: readonly string[]): boolean {
  const before = rows.map((row) => NUMBER_BEFORE.exec(row));
  const numbers = before.map((match) => Number(match?.[1]));
  if (isCounting(numbers)) return Math.min(...numbers) <= 1 || before.every((match) => match?.[2]);
  return isCounting(rows.map((row) => Number(NUMBER_AFTER.exec(row)?.[2])));
}

/** Real levels with diagonal walls have gaps between all their cells too, but each row is one square off the last. */
function hasSpacedCells(rows: readonly string[]): boolean {
  const indents = rows.filter((row) => !/[\t|,]/.test(row)).map((row) => row.search(/\S/));
  const isDiagonal = indents.some((indent, at) => Math.abs(indent - (indents[at - 1] ?? indent)) === 1);
  return (
    !isDiagonal && rows.some((row) => SPACED_WALL.test(row)) && !rows.some((row) => TOUCHING_CELLS.test(row))
  );
}

/** Whether every cell is two columns wide: walls come in pairs, and each piece has a space on the same side. */
function hasDoubleCells(rows: readonly string[]): boolean {
  const margin = Math.min(...rows.map((row) => row.search(/\S|$/)));
  const cells = rows.map((row) => `${row.slice(margin)} `);
  return (
    DOUBLE_CELLS.some((pattern) => cells.every((row) => pattern.test(row))) &&
    cells.some((row) => row.includes('$'))
  );
}

/** The mark that every row begins with, in one column. No closed board has a gap all the way down its second column. */
function findMargin(rows: readonly string[]): string | undefined {
  const marks = new Set(rows.map((row) => MARGIN.exec(row)?.[0]));
  return marks.size === 1 ? [...marks][0]?.trim() : undefined;
}

/** `line` is the number of the first row. */
export function findMisdrawing(written: readonly string[], line: number): Fault | undefined {
  if (written.length < 3 || written.length > MAX_ROW) return undefined;
  const rows = written.map((row) => row.slice(0, MAX_ROW));
  const board = `the board at line ${line}`;
  if (hasRowNumbers(rows))
    return { code: 'row-numbers', message: `${board} has row numbers; remove them`, line };
  if (hasSpacedCells(rows) || hasDoubleCells(rows)) {
    const message = `${board} has spaces or other separators between its cells; write one character for each cell`;
    return { code: 'spaced-cells', message, line };
  }
  const character = findMargin(rows);
  if (character === undefined) return undefined;
  const message = `each row of ${board} begins with ${JSON.stringify(character)}; remove these comment or margin marks`;
  return { code: 'margin-marks', message, line, character };
}

export const isEmojiRow = (line = ''): boolean =>
  (line.match(EMOJI)?.length ?? 0) >= 3 && !/\p{L}/u.test(line.replace(EMOJI, ''));

const looksLikeRow = (line: string): boolean =>
  WALL_RUN.test(line) && !BINARY.test(line) && !MOVES.test(line);

/** Why a text has no board. `start` is the number of its first line. */
export function explainNoBoard(text: string, start = 1): Fault {
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .split('\n')
    .map((line) => line.slice(0, MAX_ROW).trimEnd());
  const emoji = lines.findIndex((row, at) => isEmojiRow(row) && isEmojiRow(lines[at + 1])) + start;
  if (emoji >= start) {
    const message = `the board at line ${emoji} is drawn in emoji, which cannot be read; /sokoban export gives a game's board as text`;
    return { code: 'emoji-board', message, line: emoji };
  }
  const first = lines.findIndex(looksLikeRow);
  const row = lines[first];
  if (row === undefined)
    return { code: 'no-levels', message: 'the file holds no XSB board (rows of # @ $ and .)' };

  const line = first + start;
  const misdrawn = /(?:#[ ,]*){3}/.test(row)
    ? findMisdrawing(lines.slice(first, first + 3), line)
    : undefined;
  if (misdrawn) return misdrawn;
  const signs = [...row.trim()];
  const character = signs.length > MAX_QUOTE ? `${signs.slice(0, MAX_QUOTE).join('')}…` : signs.join('');
  const message = `line ${line}, "${character}", looks like a row of a board, but a row may hold only ${SIGNS}`;
  return { code: 'unknown-signs', message, line, character };
}
