// The classic collections, from Debian's cavepacker-data.

import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addedPacksFolder } from '../../../game/levels/added-packs.ts';
import { ROMAN_NUMERALS } from '../../../game/levels/catalogue.ts';
import { groupIntoPacks, type PackFiles } from '../../../game/levels/pack-files.ts';
import { downloadWithApt } from '../../../store/apt-download.ts';
import { UsageError } from '../../usage-error.ts';

const PACKAGE = 'cavepacker-data';
const MAPS = 'usr/share/games/cavepacker/maps';
const SKINNER = 'David W. Skinner';
/** The package names him, but not his terms. */
const TERMS_LEAD = `${SKINNER} allows Microban and Sasquatch to be passed on as long as he is credited, as he is on
each board. The rest of this file comes from ${PACKAGE}.
`;

const numbered = (name: string, count: number) =>
  ROMAN_NUMERALS.slice(0, count).map((numeral, at) => ({
    series: `${name.toLowerCase()}0${at + 1}`,
    name: `${name} ${numeral}`,
    author: SKINNER,
  }));

/** By the name of each series of files. The game's own few levels are left out. */
const COLLECTIONS = [
  ...numbered('Microban', 2),
  ...numbered('Sasquatch', 9),
  { series: 'xsokoban', name: 'XSokoban', author: 'Thinking Rabbit and others' },
  { series: 'gri', name: 'GRIGoRusha', author: 'GRIGoRusha' },
  { series: 'grigrspecial', name: 'GRIGoRusha Special', author: 'GRIGoRusha' },
];

export const classicTermsFile = (dataDir: string): string =>
  join(addedPacksFolder(dataDir), 'classic-terms.txt');

function readCollections(maps: string): PackFiles[] {
  const files = readdirSync(maps).filter((name) => name.endsWith('.sok'));
  const found = groupIntoPacks(files.map((name) => join(maps, name)));
  return COLLECTIONS.flatMap(({ series, name, author }) => {
    const levels = found
      .find((pack) => pack.name === series)
      ?.levels.map((level) => ('fault' in level ? level : { ...level, author: level.author ?? author }));
    return levels ? { name, place: name, levels } : [];
  });
}

/** Downloads the package into the data folder, and keeps nothing of it but the authors' terms. */
export async function fetchClassics(dataDir: string): Promise<PackFiles[]> {
  const root = join(addedPacksFolder(dataDir), `.${PACKAGE}-${process.pid}`);
  mkdirSync(addedPacksFolder(dataDir), { recursive: true });
  try {
    await downloadWithApt(root, [PACKAGE], { withDependencies: false });
    const packs = readCollections(join(root, MAPS));
    if (packs.length === 0) throw new Error('this version of it has none of the collections');
    const terms = [join(MAPS, 'README.maps'), `usr/share/doc/${PACKAGE}/copyright`];
    writeFileSync(
      classicTermsFile(dataDir),
      [TERMS_LEAD, ...terms.map((file) => readFileSync(join(root, file), 'utf8'))].join('\n'),
    );
    return packs;
  } catch (error) {
    throw new UsageError(
      [
        `Cannot get ${PACKAGE}: ${(error as Error).message}.`,
        'You can download a pack yourself, and add it with: sokoban-bot levels add FILE',
        '  Microban and Sasquatch: https://github.com/OMerkel/Sokoban',
        `  All of them, in the package's maps folder: https://packages.debian.org/stable/${PACKAGE}`,
      ].join('\n'),
    );
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
