import JSON5 from 'json5';
import { MAX_BOARD_SIDE } from '../limits.ts';
import { fail } from '../result.ts';
import type { Level, Result } from '../types.ts';
import { tooLarge } from '../xsb.ts';
import { isCodeOrNote } from './notes/titles.ts';
import { failGrid, readGrid, readMap, statesOtherLegend } from './numeric.ts';
import {
  checkLevelCount,
  type FoundBoard,
  lineFinder,
  NO_NOTES,
  type ParsedFile,
  type SizeBudget,
} from './parsed-file.ts';

/** A comment, a row of numbers, a string, a key of a map level, or a bracket. */
const TOKEN =
  /(?<comment>(?:\/\/|--|#).*|\/\*[^*]{0,2000}\*\/)|[[{(](?<row>\s*-?\d[\d\s,-]*)[\]})]|["']?\b(?<key>map|box|person)["']?\s{0,9}:|"[^"\n]{0,400}"|'[^'\n]{0,400}'|(?<bracket>[[\]{}])/g;
/** Text nested deeper than this is not a level file. */
const MAX_DEPTH = 100;
/** Enough for the largest board, with generous spacing. */
const MAX_MAP_TEXT = 500_000;

interface Bracket {
  readonly at: number;
  readonly line: number;
  readonly title: string | undefined;
  readonly keys: Set<string>;
  /** The rows of numbers directly inside it. */
  readonly rows: string[];
  readonly lines: number[];
  /** The index of the first board inside it. Those are dropped if it turns out to be a map level. */
  readonly firstBoard: number;
}

/** JSON5 reads the object as data, and runs no code. */
function readObject(text: string, line: number): Result<Level> {
  if (text.length > MAX_MAP_TEXT)
    return tooLarge(line, `${text.length.toLocaleString('en')} characters long`);
  try {
    return readMap(JSON5.parse<Record<string, unknown>>(text), line);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { lineNumber = 1 } = error as { lineNumber?: number };
    const message = `the level at line ${line} is not plain data: line ${line + lineNumber - 1} has something other than numbers, text, lists and objects`;
    return fail('bad-map', message, { line });
  }
}

/** Finds numeric grids and `{ map, box, person }` objects in source code. A comment above one is its title. */
export function readCode(text: string, budget: SizeBudget): ParsedFile {
  const lineAt = lineFinder(text);
  const boards: FoundBoard[] = [];
  let comment: string | undefined;
  let otherLegend: number | undefined;
  const bracketAt = (at: number): Bracket => ({
    at,
    line: lineAt(at),
    title: comment,
    keys: new Set(),
    rows: [],
    lines: [],
    firstBoard: boards.length,
  });
  // Rows may be pasted without the brackets around them, so the text itself counts as the outermost.
  const open = [bracketAt(0)];

  const closeBracket = ({ at, line, title, keys, rows, lines, firstBoard }: Bracket, end: number): void => {
    const add = (read: FoundBoard['read']): void =>
      checkLevelCount(boards.push({ ...NO_NOTES, title, read }));
    if (keys.has('map') && keys.size > 1) {
      boards.length = firstBoard;
      add(() => readObject(text.slice(at, end), line));
    } else if (rows.length > 2) {
      const widest = rows.reduce((most, row) => Math.max(most, row.length), 0);
      budget.spend(Math.min(MAX_BOARD_SIDE, rows.length) * Math.min(MAX_BOARD_SIDE, widest >> 1));
      add(() =>
        otherLegend
          ? failGrid(`the comment at line ${otherLegend} gives another legend`, { line: otherLegend })
          : readGrid(rows, lines),
      );
    }
  };

  for (const { 0: token, groups = {}, index } of text.matchAll(TOKEN)) {
    const inner = open.at(-1) as Bracket;
    if (groups.comment) {
      const isAlone = /(?:^|\n)[ \t]*$/.test(text.slice(Math.max(0, index - 80), index));
      const words = token.slice(0, 400).replace(/^[/*#\s-]+|[*/\s]+$/g, '');
      if (statesOtherLegend(words)) otherLegend ??= lineAt(index);
      const isLegend = /\b0\D+1\D+[23]\b/.test(words);
      if (isAlone && words && !isLegend && !isCodeOrNote(words)) comment = words;
    } else if (groups.key) inner.keys.add(groups.key);
    else if (groups.row) {
      if (/,[^,]+,/.test(groups.row.slice(0, 200))) {
        inner.rows.push(groups.row);
        inner.lines.push(lineAt(index));
      }
    } else if (token === '[' || token === '{') {
      if (open.push(bracketAt(index)) > MAX_DEPTH) break;
      comment = undefined;
    } else if (groups.bracket && open.length > 1) closeBracket(open.pop() as Bracket, index + 1);
  }
  for (const { line, rows, keys } of open.slice(1)) {
    const read = (): Result<Level> =>
      fail('bad-map', `the bracket at line ${line} is never closed`, { line });
    if (rows.length > 0 || keys.size > 0) boards.push({ ...NO_NOTES, read });
  }
  closeBracket(open[0] as Bracket, text.length);
  return { title: undefined, author: undefined, boards };
}
