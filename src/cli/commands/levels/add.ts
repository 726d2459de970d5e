import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { LevelSummary } from '../../../engine/summary.ts';
import {
  type AddedPack,
  loadAddedPacks,
  saveAddedPack,
  toSummaries,
} from '../../../game/levels/added-packs.ts';
import { Catalogue } from '../../../game/levels/catalogue.ts';
import { findLevelFiles, LEVEL_EXTENSIONS } from '../../../game/levels/level-files.ts';
import { cleanPackName, findFreeName, makePack } from '../../../game/levels/pack.ts';
import { groupIntoPacks, loadPacks, type PackFiles } from '../../../game/levels/pack-files.ts';
import { isSpecialName } from '../../../game/levels/special-names.ts';
import { normalise } from '../../../game/text.ts';
import type { Settings } from '../../settings.ts';
import { UsageError } from '../../usage-error.ts';
import { reportSkipped, warn } from '../output.ts';
import { fetchClassics } from './classic.ts';

export const CLASSIC = 'classic';
const EXTENSIONS = [...LEVEL_EXTENSIONS, '.zip'];

export interface Addition {
  readonly pack: AddedPack;
  readonly wasThere: boolean;
}

function readPacks(path: string): PackFiles[] {
  if (!existsSync(path))
    throw new UsageError(
      `Cannot add ${resolve(path)}: there is no such file or folder. For Microban and the other classics, use: levels add classic`,
    );
  const packs = groupIntoPacks([
    ...findLevelFiles(path, new Set(), reportSkipped, { extensions: EXTENSIONS }),
  ]);
  if (packs.length === 0 && statSync(path).isDirectory())
    throw new UsageError(`Cannot add ${path}: it holds no level file (${EXTENSIONS.join(', ')}).`);
  return packs;
}

const listBoards = (levels: readonly LevelSummary[]): string =>
  JSON.stringify(levels.map((level) => ('fault' in level ? [] : level.rows)));

/** Adds the packs of each source. One with the same boards as an added pack is not added again. */
export async function addPacks(
  { dataDir, levelPaths }: Settings,
  sources: readonly string[],
  wantedName: string | undefined,
): Promise<Addition[]> {
  const found: (PackFiles & { from: string })[] = [];
  for (const source of sources) {
    const [from, packs] =
      source === CLASSIC ? [CLASSIC, await fetchClassics(dataDir)] : [resolve(source), readPacks(source)];
    found.push(...packs.map((pack) => ({ ...pack, from })));
  }
  if (wantedName !== undefined && found.length > 1)
    throw new UsageError(`--name is for one pack, and these are ${found.length}.`);

  const added = loadAddedPacks(dataDir, warn);
  const byBoards = new Map(added.map((pack) => [listBoards(toSummaries(pack)), pack]));
  const present = loadPacks(levelPaths, () => {}, added);
  let position = added.at(-1)?.position ?? 0;
  return found.flatMap(({ name: stem, place, levels, skipped, from }) => {
    const same = byBoards.get(listBoards(levels));
    if (same && wantedName !== undefined && wantedName !== same.name)
      reportSkipped(`To rename ${same.name}, remove it and add it again.`);
    if (same) return { pack: same, wasThere: true };
    const report = (line: string): void => warn(`${place}: ${line}`);
    const wanted = cleanPackName(wantedName ?? stem);
    const catalogue = new Catalogue(present);
    const name = findFreeName(
      wanted,
      (each) => normalise(each) === CLASSIC || isSpecialName(each) || catalogue.hasExactName(each),
    );
    const playable = makePack(name, levels, { builtIn: false, report });
    if (playable.levels.length === 0) {
      reportSkipped(`${place}: ${skipped ?? 'skipped, as none of its levels can be played'}`);
      return [];
    }
    if (name !== wanted) report(`the name ${wanted} is taken, so this pack is ${name}`);
    const pack = saveAddedPack(dataDir, { name, position: ++position, from, levels });
    present.push(playable);
    byBoards.set(listBoards(levels), pack);
    return { pack, wasThere: false };
  });
}
