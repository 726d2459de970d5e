import { MAX_BOARD_SIDE, MAX_FILE_BYTES, MAX_LEVELS_PER_FILE } from '../limits.ts';
import type { Fault, FaultCode, FaultLocation, Level, Result } from '../types.ts';
import { extentOf } from '../xsb.ts';

export interface Credits {
  readonly title: string | undefined;
  readonly author: string | undefined;
}

/** What a file says of a board. */
export interface Notes extends Credits {
  /** `Key: value` lines, by lower-case key. */
  readonly fields: ReadonlyMap<string, string>;
  /** Saved lines of play as plain LURD. Any of them may fail to win. */
  readonly savedMoves: readonly string[];
}

export const NO_NOTES: Notes = { title: undefined, author: undefined, fields: new Map(), savedMoves: [] };

/** A board that has been found. It is read only later, so a file past a limit is refused before that work. */
export interface Found extends Notes {
  readonly read: () => Result<Level>;
}

/** What the reader of each format makes of a file. */
export interface ParsedFile extends Credits {
  readonly boards: readonly Found[];
}

/** The whole file is refused. It unwinds a reader, and never leaves the engine. */
export class Unreadable extends Error {
  readonly fault: Fault;

  constructor(code: FaultCode, message: string, location?: FaultLocation) {
    super(message);
    this.fault = { code, message, ...location };
  }
}

export const OVER_SIZE = `the file is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`;

export function checkLevelCount(levels: number): void {
  if (levels <= MAX_LEVELS_PER_FILE) return;
  const limit = MAX_LEVELS_PER_FILE.toLocaleString('en');
  throw new Unreadable('too-many-levels', `the file is over the limit of ${limit} levels`);
}

/** Holds a file to its size limit as it would be with every square and every move written out. */
export class Allowance {
  private left = MAX_FILE_BYTES;

  spend(characters: number): void {
    this.left -= characters;
    if (this.left < 0)
      throw new Unreadable(
        'file-too-large',
        `${OVER_SIZE} once its boards and moves are written out in full`,
      );
  }

  /** A board that is too large is never built, so it costs nothing. */
  spendOn(rows: readonly string[]): void {
    const { width, height } = extentOf(rows);
    if (Math.max(width, height) <= MAX_BOARD_SIDE) this.spend(width * height);
  }
}

/** Gives the line of each place in a text. It costs one pass in all if the places come in rising order. */
export function lineFinder(text: string): (place: number) => number {
  let [at, line] = [0, 1];
  return (place) => {
    if (place < at) [at, line] = [0, 1];
    for (; at < place; at++) if (text.charCodeAt(at) === 10) line++;
    return line;
  };
}

/** The name in an `Author:` or `Copyright:` note, without a leading sign, year or "by". */
export function authorIn(note: string | undefined): string | undefined {
  return note?.replace(/^(?:\s|©|\(c\)|copyright\b|by\b|\d{4}\b[-,]?){1,12}/i, '').trim() || undefined;
}
