import { MAX_BOARD_SIDE, MAX_FILE_BYTES, MAX_LEVELS_PER_FILE, MAX_LINES_PER_FILE } from '../limits.ts';
import { fail, ok } from '../result.ts';
import type { Fault, Level, Result } from '../types.ts';
import { measureRows } from '../xsb.ts';

export interface Credits {
  readonly title: string | undefined;
  readonly author: string | undefined;
}

export interface Notes extends Credits {
  /** `Key: value` lines, by lower-case key. */
  readonly fields: ReadonlyMap<string, string>;
  /** Saved move lists as plain LURD. They need not win. */
  readonly savedMoves: readonly string[];
  /** Those that the file calls solutions. One that cannot be read is empty. */
  readonly claimedSolutions: readonly string[];
}

export const NO_NOTES: Notes = {
  title: undefined,
  author: undefined,
  fields: new Map(),
  savedMoves: [],
  claimedSolutions: [],
};

/** A board that is parsed later, so that a file over a limit is refused before that work is done. */
export interface FoundBoard extends Notes {
  readonly read: () => Result<Level>;
}

export interface ParsedFile extends Credits {
  readonly boards: readonly FoundBoard[];
}

/** A file whose boards are counted, so that a ZIP with too many is refused before any is read. */
export interface ScannedFile {
  /** It leaves out boards in other signs. */
  readonly count: number;
  read(): ParsedFile;
}

/** Refuses the whole file. It never leaves the engine. */
export class FileError extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export const TOO_LARGE = `the file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`;

/** Lets a caller refuse a file before reading it. */
export function checkFileSize(bytes: number): Result<number> {
  return bytes <= MAX_FILE_BYTES ? ok(bytes) : fail('file-too-large', TOO_LARGE);
}

export function checkLevelCount(levels: number): void {
  if (levels <= MAX_LEVELS_PER_FILE) return;
  const limit = MAX_LEVELS_PER_FILE.toLocaleString('en');
  throw new FileError({ code: 'too-many-levels', message: `the file is over the limit of ${limit} levels` });
}

/** Applies the limits to a file's expanded form, with every square and move written out. A ZIP's files share one. */
export class SizeBudget {
  private left = MAX_FILE_BYTES;
  private linesLeft = MAX_LINES_PER_FILE;

  spendLines(lines: number): void {
    this.linesLeft -= lines;
    if (this.linesLeft >= 0) return;
    const limit = MAX_LINES_PER_FILE.toLocaleString('en');
    throw new FileError({ code: 'too-many-lines', message: `the file is over the limit of ${limit} lines` });
  }

  spend(characters: number): void {
    this.left -= characters;
    if (this.left >= 0) return;
    const message = `${TOO_LARGE} once its boards and moves are written out in full`;
    throw new FileError({ code: 'file-too-large', message });
  }

  /** A board that is too large is never built, so it costs nothing. */
  spendBoard(rows: readonly string[]): void {
    const { width, height } = measureRows(rows);
    if (Math.max(width, height) <= MAX_BOARD_SIDE) this.spend(width * height);
  }
}

/** Maps offsets in a text to line numbers. Ascending offsets take one pass in total. */
export function lineFinder(text: string): (offset: number) => number {
  let [at, line] = [0, 1];
  return (offset) => {
    if (offset < at) [at, line] = [0, 1];
    for (; at < offset; at++) if (text.charCodeAt(at) === 10) line++;
    return line;
  };
}

/** The name in an `Author:` or `Copyright:` field, without a leading ©, year or "by". */
export function parseAuthor(note: string | undefined): string | undefined {
  return note?.replace(/^(?:\s|©|\(c\)|copyright\b|by\b|\d{4}\b[-,]?){1,12}/i, '').trim() || undefined;
}
