import { decodeText } from './decode.ts';
import { readCode } from './formats/code.ts';
import {
  type Credits,
  checkFileSize,
  FileError,
  type Notes,
  type ParsedFile,
} from './formats/parsed-file.ts';
import { isSlc, readSlc } from './formats/slc.ts';
import { readText } from './formats/text.ts';
import { countPushes, toDirections } from './moves/lurd.ts';
import { replaySolution } from './play.ts';
import { fail, ok } from './result.ts';
import type { Level, Result } from './types.ts';

/** A level without an author takes the file's. */
export interface CollectionEntry extends Notes {
  /** Counts from 1 in file order, broken levels included, so that fixing one renumbers nothing. */
  readonly number: number;
  readonly level: Result<Level>;
}

/** Entries are parsed lazily, so a large file need not be in memory all at once. */
interface Collection extends Credits, Iterable<CollectionEntry> {}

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

/** Detects the format from the content alone. */
function parseFile(text: string): ParsedFile {
  if (isSlc(text)) return readSlc(text);
  const asText = readText(text);
  // Comments in source code can look like walls, but not like a board with a player.
  const asCode = asText.hasPlayer || !/\d\s?,/.test(text) ? undefined : readCode(text);
  return asCode?.boards.length ? asCode : asText;
}

/** Opens a level file, or typed text, in any format. A broken level becomes an entry with a fault; the others load. */
export function openCollection(file: Uint8Array | string): Result<Collection> {
  const size = checkFileSize(file.length);
  if (!size.ok) return size;
  try {
    const { title, author, boards } = parseFile(
      normaliseText(typeof file === 'string' ? file : decodeText(file)),
    );
    if (boards.length === 0) return fail('no-levels', 'the file holds no XSB board (rows of # @ $ and .)');
    return ok({
      title,
      author,
      *[Symbol.iterator]() {
        for (const [index, { read, ...notes }] of boards.entries())
          yield { ...notes, author: notes.author ?? author, number: index + 1, level: read() };
      },
    });
  } catch (error) {
    if (error instanceof FileError) return { ok: false, fault: error.fault };
    throw error;
  }
}

export function readCollection(bytes: Uint8Array): Result<CollectionEntry[]> {
  const collection = openCollection(bytes);
  return collection.ok ? ok([...collection.value]) : collection;
}

export interface SavedSolutions {
  /** The shortest that wins, with its pushes in capitals. */
  readonly solution: string | undefined;
  /** Another that wins, if one has fewer pushes. */
  readonly fewestPushes: string | undefined;
  /** Whether a solution does not win, or there are saved moves of which none does. */
  readonly hasBadSolution: boolean;
}

export function replaySavedMoves({ level, savedMoves, claimedSolutions }: CollectionEntry): SavedSolutions {
  const replays = new Map(
    savedMoves.map((moves) => [
      moves,
      level.ok ? replaySolution(level.value, toDirections(moves)) : undefined,
    ]),
  );
  const wins = [...replays.values()].flatMap((lurd) => (lurd ? { lurd, pushes: countPushes(lurd) } : []));
  const [byMoves] = wins.sort(
    (one, other) => one.lurd.length - other.lurd.length || one.pushes - other.pushes,
  );
  const [byPushes] = wins.sort((one, other) => one.pushes - other.pushes);
  return {
    solution: byMoves?.lurd,
    fewestPushes: byPushes === byMoves ? undefined : byPushes?.lurd,
    hasBadSolution: claimedSolutions.some((moves) => !replays.get(moves)) || (!byMoves && replays.size > 0),
  };
}

/** The entry's shortest saved move list that wins, with its pushes in capitals. */
export const findSavedSolution = (entry: CollectionEntry): string | undefined =>
  replaySavedMoves(entry).solution;
