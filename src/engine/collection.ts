import { decodeText } from './decode.ts';
import { readCode } from './formats/code.ts';
import { isSlc, readSlc } from './formats/slc.ts';
import { type Credits, type Notes, OVER_SIZE, type ParsedFile, Unreadable } from './formats/source.ts';
import { readText } from './formats/text.ts';
import { MAX_FILE_BYTES } from './limits.ts';
import { toDirections } from './moves/lurd.ts';
import { replaySolution } from './play.ts';
import { fail, ok } from './result.ts';
import type { Level, Result } from './types.ts';

/** A level that names no author has its file's. */
export interface CollectionEntry extends Notes {
  /** Counts from 1 in file order, broken levels included, so that mending one renumbers nothing. */
  readonly number: number;
  readonly level: Result<Level>;
}

/** Its entries are read as they are asked for, so a large file need not be in memory all at once. */
interface Collection extends Credits, Iterable<CollectionEntry> {}

/** Lets a caller refuse a file before reading it. */
export function checkFileSize(bytes: number): Result<number> {
  return bytes <= MAX_FILE_BYTES ? ok(bytes) : fail('file-too-large', OVER_SIZE);
}

/**
 * Normalises line ends and spaces. A file converted twice has \r\r\n, joined files have byte order marks
 * inside, DOS ends a file with Ctrl+Z, and UTF-16 that was not detected leaves a NUL beside each square.
 */
function textOf(bytes: Uint8Array): string {
  const tidy = (piece: string): string =>
    piece
      .replace(/\r\r\n|\r\n?|[\u2028\u2029\f]/g, '\n')
      .replace(/[\ufeff\u200b]/g, '')
      .split(/[\u00a0\u3000]/)
      .join(' ');
  // Millions of matches at once would fill the heap, so it goes piece by piece.
  return decodeText(bytes)
    .replace(/.{1,65536}/gs, (piece) => piece.split('\0').join(''))
    .replace(/.{1,65536}\r{0,2}\n?/gs, tidy)
    .replace('\x1a', '');
}

/** The format is told by content alone. */
function sourceOf(text: string): ParsedFile {
  if (isSlc(text)) return readSlc(text);
  const drawn = readText(text);
  // Comments in source code can look like walls, but not like a board with a player.
  const coded = drawn.hasPlayer || !/\d\s?,/.test(text) ? undefined : readCode(text);
  return coded?.boards.length ? coded : drawn;
}

/** Opens a level file in any format. A broken level is an entry with a fault, and costs no other level. */
export function openCollection(bytes: Uint8Array): Result<Collection> {
  const size = checkFileSize(bytes.length);
  if (!size.ok) return size;
  try {
    const { title, author, boards } = sourceOf(textOf(bytes));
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
    if (error instanceof Unreadable) return { ok: false, fault: error.fault };
    throw error;
  }
}

/** All the entries of `openCollection`. */
export function readCollection(bytes: Uint8Array): Result<CollectionEntry[]> {
  const collection = openCollection(bytes);
  return collection.ok ? ok([...collection.value]) : collection;
}

/** The shortest of an entry's saved lines that wins, with its pushes marked. */
export function findSavedSolution({ level, savedMoves }: CollectionEntry): string | undefined {
  if (!level.ok) return undefined;
  const wins = savedMoves.flatMap((moves) => replaySolution(level.value, toDirections(moves)) ?? []);
  return wins.sort((one, other) => one.length - other.length)[0];
}
