import { realpathSync } from 'node:fs';
import { basename, dirname, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type LevelSummary, summariseEntry } from '../../engine/summary.ts';
import { normalise } from '../text.ts';
import { type AddedPack, toSummaries } from './added-packs.ts';
import { CAMPAIGN, Catalogue, GALLERY } from './catalogue.ts';
import { findLevelFiles, findSolutionFile, LEVEL_EXTENSIONS, readLevelFile } from './level-files.ts';
import { cleanPackName, findFreeName, makePack, type Pack } from './pack.ts';
import type { Translations } from './pack-index.ts';

const builtInFile = (name: string): string =>
  fileURLToPath(new URL(`../../../levels/${name}.xsb`, import.meta.url));
const BUILT_IN = [CAMPAIGN, 'classics', GALLERY].map(builtInFile);

type WarningSink = (line: string) => void;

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
  readonly isAdded?: boolean;
}

const toPackFiles = (pack: AddedPack): PackFiles => ({
  name: pack.name,
  place: pack.file,
  levels: toSummaries(pack),
  isAdded: true,
});

const fileStem = (file: string): string => cleanPackName(parse(file).name);

/** `microban01_0001` is in the series `microban01`. One with no name of its own has its folder's. */
function parseSeries(file: string): { name: string; number: number } | undefined {
  const [, start, digits] = /^(.*?)[ _.-]*(\d+)$/.exec(fileStem(file)) ?? [];
  if (start === undefined) return undefined;
  const name = /^(?:level)?$/i.test(start) ? cleanPackName(basename(resolve(dirname(file)))) : start;
  return { name, number: Number(digits) };
}

/** In a folder where levels have solution files beside them, numbered one-level files form series. */
export function groupIntoPacks(files: readonly string[]): PackFiles[] {
  const solved = new Set(files.filter(findSolutionFile).map(dirname));
  const packs = new Map<string, PackFiles>();
  const members: { pack: PackFiles; file: string; number: number; level: LevelSummary }[] = [];
  for (const file of files) {
    const entries = readLevelFile(file);
    if (typeof entries === 'string') {
      packs.set(file, { name: fileStem(file), place: file, levels: [], skipped: `skipped, as ${entries}` });
      continue;
    }
    const levels = entries.map(summariseEntry);
    const [level, second] = levels;
    const series = files.length > 1 && solved.has(dirname(file)) ? parseSeries(file) : undefined;
    if (!series || !level || second) {
      packs.set(file, { name: fileStem(file), place: file, levels });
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

/** The built-in packs, then those at or under `paths`, then the added ones. Each fault is one line. */
export function loadPacks(
  paths: readonly string[],
  report: WarningSink,
  added: readonly AddedPack[] = [],
): Pack[] {
  const seen = new Set(BUILT_IN.map((file) => realpathSync(file)));
  const extra = paths.map((path) => {
    const files = [...findLevelFiles(path, seen, report)];
    if (files.length === 0) report(`${path}: holds no further level file (${LEVEL_EXTENSIONS.join(', ')})`);
    return files;
  });
  const gathered = [BUILT_IN, ...extra].flatMap(groupIntoPacks);
  // A series never takes the name that a file has, and the gallery never that of an operator's pack.
  const operators = gathered.filter(({ place }) => !BUILT_IN.includes(place));
  const fileNames = new Set(operators.flatMap(({ name, series }) => (series ? [] : [normalise(name)])));

  const packs = new Map<string, Pack>();
  for (const { name: stem, place, levels, series, skipped, isAdded } of [
    ...gathered,
    ...added.map(toPackFiles),
  ]) {
    const reportOfPack = (line: string): void => report(`${place}: ${line}`);
    if (skipped) {
      reportOfPack(skipped);
      continue;
    }
    const isGallery = place === builtInFile(GALLERY);
    const isTaken = (name: string): boolean =>
      packs.has(normalise(name)) ||
      (series !== undefined && fileNames.has(normalise(name))) ||
      (isGallery && operators.some((pack) => normalise(pack.name) === name));
    const name = findFreeName(stem, isTaken);
    if (name !== stem) reportOfPack(`another pack is named ${stem}, so this one is ${name}`);
    // The faults of an added pack were reported when it was added.
    const pack = makePack(name, levels, {
      builtIn: BUILT_IN.includes(place),
      report: isAdded ? () => {} : reportOfPack,
    });
    const details = {
      id: isGallery ? GALLERY : undefined,
      files: series?.map(fileStem),
      isSearchedOnPlay: isAdded,
    };
    if (pack.levels.length > 0) packs.set(normalise(name), { ...pack, ...details });
  }
  return [...packs.values()];
}

export const loadCatalogue = (
  paths: readonly string[],
  report: WarningSink,
  translations?: Translations,
): Catalogue => new Catalogue(loadPacks(paths, report), translations);
