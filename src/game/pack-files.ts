import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { extname, join, parse } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkFileSize, type Entry, readCollection } from '../engine/collection.ts';
import { CAMPAIGN, Catalogue, packKey } from './catalogue.ts';
import { makePack, type Pack, shorten } from './pack.ts';

const BUILT_IN = [CAMPAIGN, 'classics'].map((name) =>
  fileURLToPath(new URL(`../../levels/${name}.xsb`, import.meta.url)),
);
const EXTENSIONS = ['.xsb', '.sok', '.txt'];
/** Leaves room for a pack's name and a number in a button id and in an autocomplete choice. */
const MAX_NAME = 50;

function reasonOf(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return (
    { ENOENT: 'there is no such file', EACCES: 'permission to read it was denied' }[code ?? ''] ?? message
  );
}

/** The entries of a level file, or why there are none. */
export function readLevelFile(path: string): Entry[] | string {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return 'it is not a file';
    const size = checkFileSize(stats.size);
    const entries = size.ok ? readCollection(readFileSync(path)) : size;
    return entries.ok ? entries.value : entries.fault.message;
  } catch (error) {
    return reasonOf(error);
  }
}

/** The level files at or under `path`. `seen` keeps links from giving a file twice, or a loop. */
function* filesAt(
  path: string,
  named: boolean,
  seen: Set<string>,
  report: (line: string) => void,
): Generator<string> {
  try {
    const real = realpathSync(path);
    if (seen.has(real)) return;
    if (statSync(path).isDirectory()) {
      seen.add(real);
      const names = readdirSync(path).filter((name) => !name.startsWith('.'));
      for (const name of names.sort()) yield* filesAt(join(path, name), false, seen, report);
    } else if (named || EXTENSIONS.includes(extname(path).toLowerCase())) {
      seen.add(real);
      yield path;
    }
  } catch (error) {
    report(`${path}: skipped, as ${reasonOf(error)}`);
  }
}

function freeName(stem: string, packs: readonly Pack[]): string {
  const taken = new Set(packs.map((pack) => packKey(pack.name)));
  let name = stem;
  for (let copy = 2; taken.has(packKey(name)); copy++) name = `${stem}-${copy}`;
  return name;
}

/** The built-in packs, then one pack for each file at or under `paths`. Each fault is one line. */
export function loadCatalogue(paths: readonly string[], report: (line: string) => void): Catalogue {
  const seen = new Set(BUILT_IN.map((file) => realpathSync(file)));
  const extra = paths.flatMap((path) => {
    const files = [...filesAt(path, true, seen, report)];
    if (files.length === 0) report(`${path}: holds no further level file (${EXTENSIONS.join(', ')})`);
    return files;
  });

  const packs: Pack[] = [];
  for (const file of [...BUILT_IN, ...extra]) {
    const reportOfFile = (line: string): void => report(`${file}: ${line}`);
    const entries = readLevelFile(file);
    if (typeof entries === 'string') {
      reportOfFile(`skipped, as ${entries}`);
      continue;
    }
    const stem = shorten(
      parse(file)
        .name.replace(/[\s\p{Cc}]+/gu, ' ')
        .trim() || 'pack',
      MAX_NAME,
    );
    const name = freeName(stem, packs);
    if (name !== stem) reportOfFile(`another pack is named ${stem}, so this one is ${name}`);
    const pack = makePack(name, entries, { builtIn: BUILT_IN.includes(file), report: reportOfFile });
    if (pack.levels.length > 0) packs.push(pack);
  }
  return new Catalogue(packs);
}
