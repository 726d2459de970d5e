// Detects a file's format from its content, and reads it.

import { decodeText } from '../decode.ts';
import { expandLurd } from '../moves/lurd.ts';
import type { Fault } from '../types.ts';
import { readCode } from './code.ts';
import {
  checkLevelCount,
  FileError,
  type FoundBoard,
  type Notes,
  type ParsedFile,
  type ScannedFile,
  SizeBudget,
} from './parsed-file.ts';
import { isSlc, readSlc } from './slc.ts';
import { explainNoBoard } from './text/misdrawn.ts';
import { scanText } from './text/text.ts';
import { isZip, listZippedFiles } from './zip.ts';

export const SOLUTION_EXTENSIONS = ['.sol', '.lurd'];
const MAX_NAME = 60;

/**
 * Normalises line ends and spaces. A file converted twice has \r\r\n, joined files have byte order marks
 * inside, DOS ends a file with Ctrl+Z, and UTF-16 that was not detected leaves a NUL beside each square.
 */
function normaliseText(text: string): string {
  const normalise = (piece: string): string =>
    piece
      .replace(/\r\r\n|\r\n?|[\u2028\u2029\f]/g, '\n')
      .replace(/[\ufeff\u200b]/g, '')
      .split(/[\u00a0\u3000]/)
      .join(' ');
  // Millions of matches at once would fill the heap, so the text is processed in pieces.
  return text
    .replace(/.{1,65536}/gs, (piece) => piece.split('\0').join(''))
    .replace(/.{1,65536}\r{0,2}\n?/gs, normalise)
    .replace('\x1a', '');
}

const alreadyRead = (file: ParsedFile): ScannedFile => ({ count: file.boards.length, read: () => file });

function scanAnyText(text: string, budget: SizeBudget): ScannedFile {
  if (isSlc(text)) return alreadyRead(readSlc(text, budget));
  const asText = scanText(text, budget);
  // Comments in source code can look like walls, but not like a board with a player.
  const asCode = asText.hasPlayer || !/\d\s?,/.test(text) ? undefined : readCode(text, budget);
  return asCode?.boards.length ? alreadyRead(asCode) : asText;
}

/** Adds the text of the solution file that lies beside a file of one level. */
export function withSolution<Entry extends Notes>(entry: Entry, text: string): Entry {
  const moves = expandLurd(text);
  return {
    ...entry,
    fields: new Map([['solution', text], ...entry.fields]),
    savedMoves: moves.ok ? [...entry.savedMoves, moves.value] : entry.savedMoves,
  };
}

const withoutExtension = (name: string): string => name.replace(/\.\w{1,5}$/, '');
const isSolutionFile = (name: string): boolean =>
  SOLUTION_EXTENSIONS.some((end) => name.toLowerCase().endsWith(end));
const baseName = (name: string): string => name.slice(name.lastIndexOf('/') + 1).slice(-MAX_NAME);
const inFile = (name: string, fault: Fault): Fault => ({
  ...fault,
  message: `in ${baseName(name)}, ${fault.message}`,
});

/** A ZIP is one pack. If several of its files hold several levels, each file begins a chapter. */
function readZip(bytes: Uint8Array, budget: SizeBudget): ParsedFile {
  const zipped = listZippedFiles(bytes);
  const solutions = new Map(
    zipped.flatMap((file) => (isSolutionFile(file.name) ? [[withoutExtension(file.name), file]] : [])),
  );
  let [levels, hint]: [number, Fault?] = [0];
  const scanned = zipped.flatMap(({ name, read }) => {
    if (isSolutionFile(name)) return [];
    try {
      const text = normaliseText(decodeText(read()));
      const file = scanAnyText(text, budget);
      levels += file.count;
      checkLevelCount(levels);
      const fault = hint || file.count > 0 ? undefined : explainNoBoard(text);
      if (fault?.line) hint = inFile(name, fault);
      return [{ file, name }];
    } catch (error) {
      throw error instanceof FileError && error.fault.line ? new FileError(inFile(name, error.fault)) : error;
    }
  });
  if (levels === 0)
    throw new FileError(hint ?? { code: 'no-levels', message: 'the ZIP holds no level file' });
  const files = scanned
    .map(({ file, name }) => ({ ...file.read(), name }))
    .filter(({ boards }) => boards.length > 0);

  const hasChapters = files.length > 1 && files.some(({ boards }) => boards.length > 1);
  const boards = files.flatMap(({ name, title, author, boards: found }) =>
    found.map((board, at): FoundBoard => {
      const chapter = title ?? withoutExtension(baseName(name));
      const entry: FoundBoard = {
        ...board,
        author: board.author ?? author,
        fields: hasChapters && at === 0 ? new Map([['chapter', chapter], ...board.fields]) : board.fields,
        read() {
          const level = board.read();
          return level.ok ? level : { ok: false, fault: inFile(name, level.fault) };
        },
      };
      const solution = found.length === 1 && solutions.get(withoutExtension(name));
      if (!solution) return entry;
      const solved = withSolution(entry, decodeText(solution.read()));
      budget.spend(solved.savedMoves.at(-1)?.length ?? 0);
      return solved;
    }),
  );
  checkLevelCount(boards.length);
  return { title: files.length === 1 ? files[0]?.title : undefined, author: undefined, boards };
}

/** Throws `FileError` if the whole file is refused, or has no board. */
export function readFile(file: Uint8Array | string): ParsedFile {
  const budget = new SizeBudget();
  if (typeof file !== 'string' && isZip(file)) return readZip(file, budget);
  const text = normaliseText(typeof file === 'string' ? file : decodeText(file));
  const scanned = scanAnyText(text, budget);
  if (scanned.count === 0) throw new FileError(explainNoBoard(text));
  const parsed = scanned.read();
  checkLevelCount(parsed.boards.length);
  return parsed;
}
