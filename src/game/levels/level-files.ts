import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { type CollectionEntry, readCollection } from '../../engine/collection.ts';
import { decodeText } from '../../engine/decode.ts';
import { checkFileSize } from '../../engine/formats/parsed-file.ts';
import { SOLUTION_EXTENSIONS, withSolution } from '../../engine/formats/read-file.ts';

export const LEVEL_EXTENSIONS = ['.xsb', '.sok', '.slc', '.txt'];

function describeError(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return (
    { ENOENT: 'there is no such file', EACCES: 'permission to read it was denied' }[code ?? ''] ?? message
  );
}

/** A file's bytes, or why there are none. */
function readBytes(path: string): Buffer | string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return 'it is not a file';
    const size = checkFileSize(stats.size);
    return size.ok ? readFileSync(path) : size.fault.message;
  } catch (error) {
    return describeError(error);
  }
}

/** The file of the same name that holds a level file's solution, if there is one. */
export function findSolutionFile(path: string): string | undefined {
  const { dir, name } = parse(path);
  return SOLUTION_EXTENSIONS.map((extension) => join(dir, name + extension)).find(existsSync);
}

function withSolutionFile(path: string, entry: CollectionEntry): CollectionEntry {
  const bytes = readBytes(path);
  return withSolution(entry, typeof bytes === 'string' ? '' : decodeText(bytes));
}

/** The entries of a level file, or why there are none. A lone level gets the solution that lies beside it. */
export function readLevelFile(path: string): CollectionEntry[] | string {
  const bytes = readBytes(path);
  if (typeof bytes === 'string') return bytes;
  const entries = readCollection(bytes);
  if (!entries.ok) return entries.fault.message;
  const solution = entries.value.length === 1 ? findSolutionFile(path) : undefined;
  return solution ? entries.value.map((entry) => withSolutionFile(solution, entry)) : entries.value;
}

/**
 * The level files at or under `path`. A file that `isNamed` outright may have any extension. `seen`
 * keeps links from giving a file twice, or a loop.
 */
export function* findLevelFiles(
  path: string,
  seen: Set<string>,
  report: (line: string) => void,
  { extensions = LEVEL_EXTENSIONS, isNamed = true } = {},
): Generator<string> {
  try {
    const real = realpathSync(path);
    if (seen.has(real)) return;
    if (statSync(path).isDirectory()) {
      seen.add(real);
      const names = readdirSync(path).filter((name) => !name.startsWith('.'));
      for (const name of names.sort())
        yield* findLevelFiles(join(path, name), seen, report, { extensions, isNamed: false });
    } else if (isNamed || extensions.includes(extname(path).toLowerCase())) {
      seen.add(real);
      yield path;
    }
  } catch (error) {
    report(`${path}: skipped, as ${describeError(error)}`);
  }
}
