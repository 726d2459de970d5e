import { type Credits, checkFileSize, FileError, type Notes } from './formats/parsed-file.ts';
import { readFile } from './formats/read-file.ts';
import { countPushes, toDirections } from './moves/lurd.ts';
import { replaySolution } from './play.ts';
import { ok } from './result.ts';
import type { Level, Result } from './types.ts';

/** A level without an author takes the file's. */
export interface CollectionEntry extends Notes {
  /** Counts from 1 in file order, broken levels included, so that fixing one renumbers nothing. */
  readonly number: number;
  readonly level: Result<Level>;
}

/** Entries are parsed lazily, so a large file need not be in memory all at once. */
interface Collection extends Credits, Iterable<CollectionEntry> {}

/** Opens a level file, or typed text, in any format. A broken level becomes an entry with a fault; the others load. */
export function openCollection(file: Uint8Array | string): Result<Collection> {
  const size = checkFileSize(file.length);
  if (!size.ok) return size;
  try {
    const { title, author, boards } = readFile(file);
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
