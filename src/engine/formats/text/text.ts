import { fail } from '../../result.ts';
import type { Fault, Level, Result } from '../../types.ts';
import { isOpen } from '../../xsb.ts';
import { readNotes } from '../notes/notes.ts';
import type { Notes, ParsedFile, ScannedFile, SizeBudget } from '../parsed-file.ts';
import {
  findBoards,
  findMixedLine,
  findStrayLine,
  type Span,
  showsPlayer,
  stripComment,
} from './board-lines.ts';
import { expandRows, expandTabs, readDialect } from './dialects.ts';
import { findMisdrawing } from './misdrawn.ts';
import { splitLines, type TextLine } from './pasted.ts';
import { findUnreadableBoards } from './unreadable-boards.ts';

/** Everything from `Comment:` to `Comment-End:` is one note, even if it looks like a board. */
function dropBlockComments(lines: readonly TextLine[]): TextLine[] {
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

function readBoards(
  lines: readonly TextLine[],
  rows: readonly string[],
  found: readonly Span[],
  budget: SizeBudget,
): ParsedFile {
  /** Half of a board is often a valid open level, but not the intended one. */
  const rejectIfSplit = (level: Result<Level>, span: Span): Result<Level> => {
    if (!level.ok || !isOpen(level.value)) return level;
    const [stray, mixed] = [findStrayLine(rows, span), findMixedLine(rows, span)].map(
      (at) => lines[at ?? -1],
    );
    const line = (mixed ?? stray)?.number;
    if (line === undefined) return level;
    const cut = stray?.text.trim()
      ? `the text at line ${line} cuts the board in two; move it above or below`
      : `the blank line ${line} cuts the board in two; remove it, or write an empty row as -`;
    const message = mixed
      ? `line ${line} has other text beside a row of the board; give the row a line of its own`
      : cut;
    return fail('split-board', message, { line });
  };

  const spans: (Span & { fault?: Fault })[] = [...found, ...findUnreadableBoards(lines, found)];
  spans.sort((one, other) => one.from - other.from);
  const readers = spans.map((span): (() => Result<Level>) => {
    const numbers = lines.slice(span.from, span.to).map(({ number }) => number);
    const drawn = rows.slice(span.from, span.to);
    const fault = span.fault ?? findMisdrawing(drawn, numbers[0] as number);
    if (fault) return () => ({ ok: false, fault });
    const written = expandRows({ rows: drawn, lines: numbers });
    if (written.ok) budget.spendBoard(expandTabs(written.value.rows));
    return () => (written.ok ? rejectIfSplit(readDialect(written.value), span) : written);
  });

  const texts = [0, ...spans.map(({ to }) => to)].map((from, index) =>
    lines.slice(from, spans[index]?.from).map((line) => line.text),
  );
  const { boards, ...credits } = readNotes(spans.length > 0 ? texts : [[]], budget);
  return {
    ...credits,
    boards: readers.map((read, index) => ({ ...(boards[index] as Notes), read })),
  };
}

/** Finds the boards of XSB, SOK, Boxoban, and rows pasted from mail, chat or source code. */
export function scanText(text: string, budget: SizeBudget): ScannedFile & { hasPlayer: boolean } {
  const { lines: all, counted } = splitLines(text);
  const lines = dropBlockComments(all);
  const rows = lines.map((line) => stripComment(line.text));
  const spans = findBoards(rows);
  budget.spendLines(counted);
  return {
    count: spans.length,
    hasPlayer: spans.some(({ from, to }) => rows.slice(from, to).some(showsPlayer)),
    read: () => readBoards(lines, rows, spans, budget),
  };
}
