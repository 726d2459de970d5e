// Converts the dialects of text boards (run-length, letters, tabs) to plain XSB.
import { MAX_BOARD_SIDE } from '../../limits.ts';
import { expandRuns } from '../../moves/run-length.ts';
import { fail, ok } from '../../result.ts';
import type { Level, Result } from '../../types.ts';
import { readLevel } from '../../validate.ts';
import { isOpen, measureRows, tooLarge } from '../../xsb.ts';
import { isRunLength } from './board-lines.ts';

interface NumberedRows {
  readonly rows: readonly string[];
  readonly lines: readonly number[];
}

/** The largest board with a bar after each row, doubled to allow for indentation. */
const MAX_EXPANDED = 2 * (MAX_BOARD_SIDE + 1) * MAX_BOARD_SIDE;
const TAB_STOPS = [8, 4];

/** `3` is `#` without Shift, so a single such row in a board drawn with spaces is a typo. */
function usesRunLength(rows: readonly string[]): boolean {
  const coded = rows.filter(isRunLength).length;
  return coded > 1 || (coded === 1 && (rows.length === 1 || rows.some((row) => /[-_|]/.test(row))));
}

export function expandRows(source: NumberedRows): Result<NumberedRows> {
  if (!usesRunLength(source.rows)) return ok(source);
  const rows: string[] = [];
  const lines: number[] = [];
  let room = MAX_EXPANDED;
  for (const [index, code] of source.rows.entries()) {
    const line = source.lines[index] as number;
    const expansion = expandRuns(code, room);
    if ('problem' in expansion) {
      if (expansion.problem === 'too-long')
        return tooLarge(source.lines[0], `over ${MAX_EXPANDED.toLocaleString('en')} squares when expanded`);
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
      return tooLarge(source.lines[0], `over ${MAX_BOARD_SIDE} rows when expanded`);
    for (const part of parts) {
      rows.push(indent + (part || '-'));
      lines.push(line);
    }
  }
  return ok({ rows, lines });
}

/**
 * In SOK, `B` and `P` are a box and the player on a goal. In tutorials they are not on one. The tutorial
 * meaning is used if the SOK meaning would start solved, or if only it has a box for each goal.
 */
function replaceLetters(rows: readonly string[]): readonly string[] {
  const all = rows.join('');
  if (!/[WpPbB]/.test(all)) return rows;
  const count = (symbols: string): number => [...all].filter((symbol) => symbols.includes(symbol)).length;
  const [loose, capitals, freeGoals] = [count('$b'), count('B'), count('.+')];
  const isPlainBox = freeGoals > 0 && (loose === 0 || loose + capitals === freeGoals);
  const isPlainPlayer = freeGoals === loose + (isPlainBox ? capitals : 0) && freeGoals > 0;
  const symbols: Readonly<Record<string, string>> = {
    W: '#',
    p: '@',
    b: '$',
    P: isPlainPlayer ? '@' : '+',
    B: isPlainBox ? '$' : '*',
  };
  return rows.map((row) => row.replace(/[WpPbB]/g, (letter) => symbols[letter] as string));
}

function expandRowTabs(row: string, stop: number, tabs: RegExp): string {
  return row.replace(tabs, (part: string) =>
    part.split('\t').reduce((left, right) => left.padEnd(left.length + stop - (left.length % stop)) + right),
  );
}

/** A cheap first check: whether the board is over the limit at any tab width. */
function isOversized(rows: readonly string[]): boolean {
  return rows.length > MAX_BOARD_SIDE || rows.some((row) => row.length > 10 * MAX_BOARD_SIDE);
}

/** The rows as most editors show them: with tab stops every 8 columns. */
export const expandTabs = (rows: readonly string[]): readonly string[] =>
  isOversized(rows) ? rows : rows.map((row) => expandRowTabs(row, 8, /^.*\t/));

/**
 * Uses the tab width that closes the walls. If none does, or several give different boards, leading tabs
 * indent to every 8th column and a tab inside a row is refused.
 */
export function readDialect({ rows: original, lines }: NumberedRows): Result<Level> {
  if (isOversized(original)) {
    const { width, height } = measureRows(original);
    if (Math.max(width, height) > MAX_BOARD_SIDE) return tooLarge(lines[0], `${width}×${height}`);
  }
  const rows = replaceLetters(original);
  if (isOversized(rows) || !rows.some((row) => row.includes('\t'))) return readLevel(rows, lines);

  const readWith = (stop: number, tabs: RegExp): Result<Level> =>
    readLevel(
      rows.map((row) => expandRowTabs(row, stop, tabs)),
      lines,
    );
  const closed = TAB_STOPS.map((stop) => readWith(stop, /^.*\t/)).filter(
    (level) => level.ok && !isOpen(level.value),
  );
  const [first] = closed;
  const agree = new Set(closed.map((level) => JSON.stringify(level))).size === 1;
  return first && agree ? first : readWith(8, /^[ \t]+/);
}
