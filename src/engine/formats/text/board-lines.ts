import { checkLevelCount } from '../parsed-file.ts';

/** Lines `from` up to, but not including, `to`. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

const FOREIGN = /[^ #@+$*.\-_]/g;
const PLAIN = /^\s*[#@+$*.\-_][ #@+$*.\-_]*$/;
const ANY_DIALECT = /^[ \t#@+$*.\-_WpPbB\d()|]+$/;
const MAX_STRAY_LINES = 3;
const FLOOR = /^[\s\-_]+$/;

const textBefore = (text: string, mark: string): string =>
  (text.includes(mark) ? text.slice(0, text.indexOf(mark)) : text).trimEnd();

export function stripComment(line: string): string {
  const row = textBefore(line, ';');
  const beforeSlashes = textBefore(row, '//');
  return beforeSlashes.endsWith('#') ? beforeSlashes : row;
}

/** Whether a count precedes a symbol or group, or a bar separates rows. `#50 (3)` has neither. */
export function isRunLength(row: string): boolean {
  return /\d[^\d\s)]|\|/.test(row) && ANY_DIALECT.test(row) && !/\d\)|\d$/.test(row);
}

/** Ordinary words use the same letters, so a row with letters needs a wall at each end. */
function isLetterRow(row: string): boolean {
  return (
    /^[\s\-_]*[#W*B][ \t#@+$*.\-_WpPbB]+$/.test(row) &&
    /[#W*B][ \-_]*$/.test(row.slice(-200)) &&
    /[#W]|BBB/.test(row)
  );
}

/** In any dialect. */
export const showsPlayer = (row: string): boolean => /[@+pP]/.test(row);

const isHeading = (text: string): boolean => /^#{1,3}\s*[\p{L}\d][^#]*$/u.test(text);

function isCleanRow(row: string): boolean {
  return PLAIN.test(row) || isLetterRow(row) || (isRunLength(row) && /[#W]|[-_)]\|/.test(row));
}

/**
 * A row with a typo stays in its board and is reported there. Treating it as text would split the board, and
 * could leave a different level that passes validation.
 */
function isDamagedRow(row: string, cleanNeighbours: number): boolean {
  const text = row.trimStart().slice(0, 1000);
  if (cleanNeighbours === 0 || text.indexOf('#') === text.lastIndexOf('#')) return false;
  if (isHeading(text)) return false;
  if (text.replace(FOREIGN, '').length >= text.length - 2) return true;
  return text.startsWith('#') && text.endsWith('#') && (cleanNeighbours === 2 || !/\p{L}{3}/u.test(text));
}

/** Tells boards from horizontal rules and banners drawn with the same characters. */
function isBoard(rows: readonly string[]): boolean {
  const clean = rows.filter(isCleanRow);
  const all = rows.join('');
  const walled = clean.filter((row) => /[#W]/.test(row));
  if (/[@+]/.test(all) && /[$*]/.test(all) && /[#.@$]/.test(all)) return true;
  return (
    walled.length >= 3 ||
    walled.some((row) => /[@$pPb|]/.test(row)) ||
    (walled.length > 0 && /[@$]/.test(all))
  );
}

/** A line of dashes is an empty row, unless the rows on both sides have a player. */
function splitAtRules(rows: readonly string[], block: Span): Span[] {
  const parts: Span[] = [];
  let { from } = block;
  let hasPlayer = false;
  let rule: number | undefined;
  for (let line = from; line < block.to; line++) {
    const row = rows[line] as string;
    if (hasPlayer && FLOOR.test(row)) rule = line;
    if (!showsPlayer(row)) continue;
    if (rule !== undefined) {
      parts.push({ from, to: rule });
      from = rule + 1;
    }
    [hasPlayer, rule] = [true, undefined];
  }
  return [...parts, { from, to: block.to }];
}

/** Finds the boards among `rows`, judging whole lines: `250+` and `#50 (3)` are titles. */
export function findBoards(rows: readonly string[]): Span[] {
  const isUnderline = (line: number): boolean =>
    /^(?:\*{3,}|\.{3,})$/.test(rows[line] ?? '') &&
    /^[^#]*\p{L}[^#]*$/u.test(rows[line - 1]?.slice(0, 200) ?? '') &&
    /^[ #]+$/.test(rows[line + 1] ?? '');
  const clean = rows.map((row, line) => isCleanRow(row) && !/^\+{3,}$/.test(row) && !isUnderline(line));
  // A line such as `5*` or `7-` is a title on its own, and a row beside another run-length row.
  const isWallless = (line: number): boolean =>
    /^[\d*B\-_()|]+$/.test(rows[line] ?? '') &&
    [line - 1, line, line + 1].filter((near) => isRunLength(rows[near] ?? '')).length > 1;
  const boards: Span[] = [];
  let from = 0;
  for (let line = 0; line <= rows.length; line++) {
    const cleanNeighbours = Number(clean[line - 1] ?? false) + Number(clean[line + 1] ?? false);
    if (clean[line] || isDamagedRow(rows[line] ?? '', cleanNeighbours)) continue;
    if (cleanNeighbours > 0 && isWallless(line)) continue;
    if (line > from && isBoard(rows.slice(from, line))) {
      for (const board of splitAtRules(rows, { from, to: line })) checkLevelCount(boards.push(board));
    }
    from = line + 1;
  }
  return boards;
}

/** Finds a line beside a board that has walls in it: probably a row mixed with text, and not a note. */
export function findMixedLine(rows: readonly string[], { from, to }: Span): number | undefined {
  return [from - 1, to].find((line) => {
    const text = rows[line]?.trim().slice(0, 1000) ?? '';
    const hasWalls = /###|^#[ #@+$*.\-_]*#/.test(text) || (/#.*#/.test(text) && !/\p{L}{3}|#\d/u.test(text));
    return hasWalls && !isHeading(text);
  });
}

/** Finds a single blank line, or a few lines of text, between a board and rows of wall that have no player. */
export function findStrayLine(rows: readonly string[], { from, to }: Span): number | undefined {
  const partsFromWalls = (stray: number, way: number): boolean => {
    let line = stray + way;
    if (rows[stray] !== '')
      while (Math.abs(line - stray) < MAX_STRAY_LINES && rows[line] && !isCleanRow(rows[line] as string))
        line += way;
    let beyond = '';
    for (; isCleanRow(rows[line] ?? ''); line += way) beyond += rows[line];
    return /[#W]/.test(beyond) && !showsPlayer(beyond);
  };
  if (partsFromWalls(to, 1)) return to;
  return partsFromWalls(from - 1, -1) ? from - 1 : undefined;
}
