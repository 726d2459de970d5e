import { MAX_LINES_PER_FILE } from '../limits.ts';
import { fail } from '../result.ts';
import type { Level, Result } from '../types.ts';
import { isOpen } from '../xsb.ts';
import { asRow, findBoards, mixedLine, type Span, showsPlayer, strayBlankLine } from './board-lines.ts';
import { readNotes } from './notes.ts';
import { linesOf, type TextLine } from './pasted.ts';
import { Allowance, type Notes, type ParsedFile, Unreadable } from './source.ts';
import { asShown, readSpelled, withoutRunLength } from './spelling.ts';

/** All from `Comment:` to `Comment-End:` is one note, whatever it looks like. */
function withoutLongComments(lines: readonly TextLine[]): TextLine[] {
  const kept: TextLine[] = [];
  let opened: number | undefined;
  for (const line of lines) {
    if (/^\s*comment\s*:/i.test(line.text)) opened = kept.length;
    if (/^\s*comment[-_ ]end\b/i.test(line.text)) {
      kept.length = opened === undefined ? kept.length : opened + 1;
      opened = undefined;
    } else kept.push(line);
  }
  return kept;
}

/** Reads XSB, SOK, Boxoban, and rows pasted from mail, chat or source code. */
export function readText(text: string): ParsedFile & { hasPlayer: boolean } {
  const { lines: all, isCut } = linesOf(text);
  const lines = withoutLongComments(all);
  const rows = lines.map((line) => asRow(line.text));
  const spans = findBoards(rows);
  if (isCut) {
    const limit = MAX_LINES_PER_FILE.toLocaleString('en');
    throw new Unreadable('too-many-lines', `the file is over the limit of ${limit} lines`);
  }

  /** Half of a board is often a valid open level, though not the one that was meant. */
  const unlessSplit = (level: Result<Level>, span: Span): Result<Level> => {
    if (!level.ok || !isOpen(level.value)) return level;
    const [blank, mixed] = [strayBlankLine(rows, span), mixedLine(rows, span)].map(
      (at) => lines[at ?? -1]?.number,
    );
    if (mixed)
      return fail(
        'split-board',
        `line ${mixed} has other text beside a row of the board; give the row a line of its own`,
        { line: mixed },
      );
    if (!blank) return level;
    return fail(
      'split-board',
      `the blank line ${blank} cuts the board in two; remove it, or write an empty row as -`,
      { line: blank },
    );
  };

  const allowance = new Allowance();
  const readers = spans.map((span) => {
    const numbers = lines.slice(span.from, span.to).map(({ number }) => number);
    const written = withoutRunLength({ rows: rows.slice(span.from, span.to), lines: numbers });
    if (written.ok) allowance.spendOn(asShown(written.value.rows));
    return () => (written.ok ? unlessSplit(readSpelled(written.value), span) : written);
  });

  const texts = [0, ...spans.map(({ to }) => to)].map((from, index) =>
    lines.slice(from, spans[index]?.from).map((line) => line.text),
  );
  const { boards, ...credits } = readNotes(spans.length > 0 ? texts : [[]], allowance);
  return {
    ...credits,
    boards: readers.map((read, index) => ({ ...(boards[index] as Notes), read })),
    hasPlayer: spans.some(({ from, to }) => rows.slice(from, to).some(showsPlayer)),
  };
}
