import { asRow, findBoards, type Span, strayBlankLine } from './board-lines.ts';
import { decodeText } from './decode.ts';
import { MAX_FILE_BYTES, MAX_LEVELS_PER_FILE } from './limits.ts';
import { type Notes, readNotes } from './notes.ts';
import { fail, ok } from './result.ts';
import type { Level, Result } from './types.ts';
import { readLevel } from './validate.ts';
import { isOpen } from './xsb.ts';

export interface Entry extends Notes {
  /** Counts from 1 in file order, broken levels included, so that mending one renumbers nothing. */
  readonly number: number;
  readonly level: Result<Level>;
}

/** Lets a caller refuse a file before reading it. */
export function checkFileSize(bytes: number): Result<number> {
  if (bytes <= MAX_FILE_BYTES) return ok(bytes);
  return fail('file-too-large', `the file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
}

/** Half of a board is often a valid open level, though not the one that was meant. */
function readBoard(rows: readonly string[], board: Span): Result<Level> {
  const level = readLevel(rows.slice(board.from, board.to), board.from + 1);
  const blank = level.ok && isOpen(level.value) ? strayBlankLine(rows, board) : undefined;
  if (blank === undefined) return level;
  return fail(
    'split-board',
    `the blank line ${blank + 1} cuts the board in two; remove it, or write an empty row as -`,
  );
}

/** Reads an XSB collection. A broken level is an entry with a fault, and costs no other level. */
export function readCollection(bytes: Uint8Array): Result<Entry[]> {
  const size = checkFileSize(bytes.length);
  if (!size.ok) return size;
  const lines = decodeText(bytes).split(/\r\n|\r|\n/);
  const rows = lines.map(asRow);
  const boards = findBoards(rows);
  if (boards.length === 0) return fail('no-levels', 'the file holds no XSB board (rows of # @ $ and .)');
  if (boards.length > MAX_LEVELS_PER_FILE) {
    const limit = MAX_LEVELS_PER_FILE.toLocaleString('en');
    return fail('too-many-levels', `the file is over the limit of ${limit} levels`);
  }

  const textStarts = [0, ...boards.map((board) => board.to)];
  const notes = readNotes(textStarts.map((from, index) => lines.slice(from, boards[index]?.from)));
  return ok(
    boards.map((board, index) => ({
      ...(notes[index] as Notes),
      number: index + 1,
      level: readBoard(rows, board),
    })),
  );
}
