import JSON5 from 'json5';
import { MAX_BOARD_SIDE } from '../limits.ts';
import { fail } from '../result.ts';
import type { Level, Result } from '../types.ts';
import { tooLarge } from '../xsb.ts';
import { readGrid, readMap, refusedGrid, statesOtherLegend } from './numbered.ts';
import { Allowance, checkLevelCount, type Found, lineFinder, NO_NOTES, type ParsedFile } from './source.ts';

/** A comment, a row of numbers, a string, a key of a map level, or a bracket. */
const TOKEN =
  /(?<comment>(?:\/\/|--|#).*|\/\*[^*]{0,2000}\*\/)|[[{(](?<row>\s*-?\d[\d\s,-]*)[\]})]|["']?\b(?<key>map|box|person)["']?\s{0,9}:|"[^"\n]{0,400}"|'[^'\n]{0,400}'|(?<bracket>[[\]{}])/g;
/** Text with deeper brackets than this is not levels. */
const MAX_DEPTH = 100;
/** The longest text of a map level: the largest board, generously laid out. */
const MAX_MAP_TEXT = 500_000;

interface Bracket {
  readonly at: number;
  readonly line: number;
  readonly title: string | undefined;
  readonly keys: Set<string>;
  /** The rows of numbers directly inside it. */
  readonly rows: string[];
  readonly lines: number[];
  /** The boards found inside it, which are no boards if it turns out to be a map level. */
  readonly firstBoard: number;
}

/** The object is read as data, by a parser that runs no code. */
function readObject(text: string, line: number): Result<Level> {
  if (text.length > MAX_MAP_TEXT)
    return tooLarge(line, `${text.length.toLocaleString('en')} characters long`);
  try {
    return readMap(JSON5.parse<Record<string, unknown>>(text), line);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { lineNumber = 1 } = error as { lineNumber?: number };
    return fail(
      'bad-map',
      `the level at line ${line} is not plain data: line ${line + lineNumber - 1} has something other than numbers, text, lists and objects`,
      { line },
    );
  }
}

/** Finds numeric grids and `{ map, box, person }` objects in source code. A comment above one is its title. */
export function readCode(text: string): ParsedFile {
  const lineAt = lineFinder(text);
  const allowance = new Allowance();
  const boards: Found[] = [];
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

  const close = ({ at, line, title, keys, rows, lines, firstBoard }: Bracket, end: number): void => {
    const add = (read: Found['read']): void => checkLevelCount(boards.push({ ...NO_NOTES, title, read }));
    if (keys.has('map') && keys.size > 1) {
      boards.length = firstBoard;
      add(() => readObject(text.slice(at, end), line));
    } else if (rows.length > 2) {
      const widest = rows.reduce((most, row) => Math.max(most, row.length), 0);
      allowance.spend(Math.min(MAX_BOARD_SIDE, rows.length) * Math.min(MAX_BOARD_SIDE, widest >> 1));
      add(() =>
        otherLegend
          ? refusedGrid(`the comment at line ${otherLegend} gives another legend`, { line: otherLegend })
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
      if (isAlone && words && !isLegend) comment = words;
    } else if (groups.key) inner.keys.add(groups.key);
    else if (groups.row) {
      if (/,[^,]+,/.test(groups.row.slice(0, 200))) {
        inner.rows.push(groups.row);
        inner.lines.push(lineAt(index));
      }
    } else if (token === '[' || token === '{') {
      if (open.push(bracketAt(index)) > MAX_DEPTH) break;
      comment = undefined;
    } else if (groups.bracket && open.length > 1) close(open.pop() as Bracket, index + 1);
  }
  for (const { line, rows, keys } of open.slice(1)) {
    if (rows.length > 0 || keys.size > 0)
      boards.push({
        ...NO_NOTES,
        read: () => fail('bad-map', `the bracket at line ${line} is never closed`, { line }),
      });
  }
  close(open[0] as Bracket, text.length);
  return { title: undefined, author: undefined, boards };
}
