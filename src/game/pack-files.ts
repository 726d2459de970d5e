import { realpathSync } from 'node:fs';
import { basename, dirname, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type LevelSummary, summariseEntry } from '../engine/summary.ts';
import { CAMPAIGN, Catalogue, packKey } from './catalogue.ts';
import { filesAt, LEVEL_EXTENSIONS, readLevelFile, solutionBeside } from './level-files.ts';
import { freeName, makePack, type Pack, tidyName } from './pack.ts';

const BUILT_IN = [CAMPAIGN, 'classics'].map((name) =>
  fileURLToPath(new URL(`../../levels/${name}.xsb`, import.meta.url)),
);

type Report = (line: string) => void;

/** What becomes one pack: a file, or a series of one-level files. */
export interface PackFiles {
  readonly name: string;
  /** The file, or the folder and pattern of the series. */
  readonly place: string;
  readonly levels: LevelSummary[];
  /** The files of a series, in the order of its levels. */
  readonly series?: string[];
  /** Why the file has no levels, if it has none. */
  readonly skipped?: string;
}

const stemOf = (file: string): string => tidyName(parse(file).name);

/** `microban01_0001` is in the series `microban01`. One with no name of its own has its folder's. */
function seriesOf(file: string): { name: string; number: number } | undefined {
  const [, start, digits] = /^(.*?)[ _.-]*(\d+)$/.exec(stemOf(file)) ?? [];
  if (start === undefined) return undefined;
  const name = /^(?:level)?$/i.test(start) ? tidyName(basename(resolve(dirname(file)))) : start;
  return { name, number: Number(digits) };
}

/** In a folder where levels have solution files beside them, numbered one-level files form series. */
export function gather(files: readonly string[]): PackFiles[] {
  const solved = new Set(files.filter(solutionBeside).map(dirname));
  const packs = new Map<string, PackFiles>();
  const members: { pack: PackFiles; file: string; number: number; level: LevelSummary }[] = [];
  for (const file of files) {
    const entries = readLevelFile(file);
    if (typeof entries === 'string') {
      packs.set(file, { name: stemOf(file), place: file, levels: [], skipped: `skipped, as ${entries}` });
      continue;
    }
    const levels = entries.map(summariseEntry);
    const [level, second] = levels;
    const series = files.length > 1 && solved.has(dirname(file)) ? seriesOf(file) : undefined;
    if (!series || !level || second) {
      packs.set(file, { name: stemOf(file), place: file, levels });
      continue;
    }
    const place = `${dirname(file)} (${series.name})`;
    const pack = packs.get(place) ?? { name: series.name, place, levels: [], series: [] };
    packs.set(place, pack);
    members.push({ pack, file, number: series.number, level });
  }
  for (const { pack, file, level } of members.sort((one, other) => one.number - other.number)) {
    pack.levels.push({ ...level, number: pack.levels.length + 1 });
    pack.series?.push(file);
  }
  return [...packs.values()];
}

/** The built-in packs, then those at or under `paths`. Each fault is one line. */
export function loadCatalogue(paths: readonly string[], report: Report): Catalogue {
  const seen = new Set(BUILT_IN.map((file) => realpathSync(file)));
  const extra = paths.map((path) => {
    const files = [...filesAt(path, seen, report)];
    if (files.length === 0) report(`${path}: holds no further level file (${LEVEL_EXTENSIONS.join(', ')})`);
    return files;
  });
  const gathered = [BUILT_IN, ...extra].flatMap(gather);
  // A series never takes the name that a file has.
  const fileNames = new Set(gathered.flatMap(({ name, series }) => (series ? [] : [packKey(name)])));

  const packs = new Map<string, Pack>();
  for (const { name: stem, place, levels, series, skipped } of gathered) {
    const reportOfPack = (line: string): void => report(`${place}: ${line}`);
    if (skipped) {
      reportOfPack(skipped);
      continue;
    }
    const isTaken = (name: string): boolean =>
      packs.has(packKey(name)) || (series !== undefined && fileNames.has(packKey(name)));
    const name = freeName(stem, isTaken);
    if (name !== stem) reportOfPack(`another pack is named ${stem}, so this one is ${name}`);
    const pack = makePack(name, levels, { builtIn: BUILT_IN.includes(place), report: reportOfPack });
    if (pack.levels.length > 0) packs.set(packKey(name), { ...pack, files: series?.map(stemOf) });
  }
  return new Catalogue([...packs.values()]);
}
