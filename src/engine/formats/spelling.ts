// The ways in which a text file may spell a board, brought back to plain XSB.
import { MAX_BOARD_SIDE } from '../limits.ts';
import { expandRuns } from '../moves/run-length.ts';
import { fail, ok } from '../result.ts';
import type { Level, Result } from '../types.ts';
import { readLevel } from '../validate.ts';
import { extentOf, isOpen, tooLarge } from '../xsb.ts';
import { isRunLength } from './board-lines.ts';

/** Rows, and the line of the file that each is on. */
interface Written {
  readonly rows: readonly string[];
  readonly lines: readonly number[];
}

/** The most characters that a board can have, with a bar after each row and as much again in indentation. */
const MAX_EXPANDED = 2 * (MAX_BOARD_SIDE + 1) * MAX_BOARD_SIDE;
const TAB_STOPS = [8, 4];

/** `3` is `#` without the shift key, so one such row in a board drawn with spaces is a typing error. */
function usesRunLength(rows: readonly string[]): boolean {
  const coded = rows.filter(isRunLength).length;
  return coded > 1 || (coded === 1 && (rows.length === 1 || rows.some((row) => /[-_|]/.test(row))));
}

export function withoutRunLength(written: Written): Result<Written> {
  if (!usesRunLength(written.rows)) return ok(written);
  const rows: string[] = [];
  const lines: number[] = [];
  let room = MAX_EXPANDED;
  for (const [index, code] of written.rows.entries()) {
    const line = written.lines[index] as number;
    const expansion = expandRuns(code, room);
    if ('problem' in expansion) {
      if (expansion.problem === 'too-long')
        return tooLarge(written.lines[0], `over ${MAX_EXPANDED.toLocaleString('en')} squares when expanded`);
      const column = expansion.at + 1;
      const message = `the counts and brackets of line ${line} go wrong at column ${column}`;
      return fail('bad-run-length', message, { line, column });
    }
    room -= expansion.text.length;
    // Rows that share a line share its indentation.
    const indent = code.slice(0, code.search(/\S/));
    const parts = expansion.text
      .slice(indent.length)
      .replace(/\|$/, '')
      .split('|', MAX_BOARD_SIDE + 2);
    if (rows.length + parts.length > MAX_BOARD_SIDE)
      return tooLarge(written.lines[0], `over ${MAX_BOARD_SIDE} rows when expanded`);
    for (const part of parts) {
      rows.push(indent + (part || '-'));
      lines.push(line);
    }
  }
  return ok({ rows, lines });
}

/**
 * SOK has `B` for a box on a goal and `P` for the player on one. Tutorials mean a plain box and a
 * plain player. Theirs is the reading if SOK's would start solved, or if only theirs has a box for each goal.
 */
function withoutLetters(rows: readonly string[]): readonly string[] {
  const all = rows.join('');
  if (!/[WpPbB]/.test(all)) return rows;
  const count = (signs: string): number => [...all].filter((sign) => signs.includes(sign)).length;
  const [loose, capitals, freeGoals] = [count('$b'), count('B'), count('.+')];
  const isPlainBox = freeGoals > 0 && (loose === 0 || loose + capitals === freeGoals);
  const isPlainPlayer = freeGoals === loose + (isPlainBox ? capitals : 0) && freeGoals > 0;
  const signs: Readonly<Record<string, string>> = {
    W: '#',
    p: '@',
    b: '$',
    P: isPlainPlayer ? '@' : '+',
    B: isPlainBox ? '$' : '*',
  };
  return rows.map((row) => row.replace(/[WpPbB]/g, (letter) => signs[letter] as string));
}

function widened(row: string, stop: number, tabs: RegExp): string {
  return row.replace(tabs, (part: string) =>
    part.split('\t').reduce((left, right) => left.padEnd(left.length + stop - (left.length % stop)) + right),
  );
}

/** Whether no tab stop could bring a board within the limit. It is asked first, as it costs next to nothing. */
function isHopeless(rows: readonly string[]): boolean {
  return rows.length > MAX_BOARD_SIDE || rows.some((row) => row.length > 10 * MAX_BOARD_SIDE);
}

/** The rows as most editors show them: with tab stops every 8 columns. */
export const asShown = (rows: readonly string[]): readonly string[] =>
  isHopeless(rows) ? rows : rows.map((row) => widened(row, 8, /^.*\t/));

/**
 * A tab's width is the one under which the walls close. If none does, or several give different
 * boards, tabs indent to every 8th column, and one inside a row is refused.
 */
export function readSpelled({ rows: spelled, lines }: Written): Result<Level> {
  if (isHopeless(spelled)) {
    const { width, height } = extentOf(spelled);
    if (Math.max(width, height) > MAX_BOARD_SIDE) return tooLarge(lines[0], `${width}×${height}`);
  }
  const rows = withoutLetters(spelled);
  if (isHopeless(rows) || !rows.some((row) => row.includes('\t'))) return readLevel(rows, lines);

  const readWith = (stop: number, tabs: RegExp): Result<Level> =>
    readLevel(
      rows.map((row) => widened(row, stop, tabs)),
      lines,
    );
  const closed = TAB_STOPS.map((stop) => readWith(stop, /^.*\t/)).filter(
    (level) => level.ok && !isOpen(level.value),
  );
  const [first] = closed;
  const agree = new Set(closed.map((level) => JSON.stringify(level))).size === 1;
  return first && agree ? first : readWith(8, /^[ \t]+/);
}
