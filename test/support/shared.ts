import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readCollection } from '../../src/engine/collection.ts';
import { unwrap } from './boards.ts';

/** Other people's levels and Discord's API description are read in place, beside the checkout. */
export const sharedPath = (path = '') => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));
export const HAS_SHARED = existsSync(sharedPath('discord/openapi.json')) && existsSync(sharedPath('levels'));

/** The levels of a file under `levels`, all of which must be valid. */
export const sharedLevels = (file) =>
  unwrap(readCollection(readFileSync(sharedPath(`levels/${file}`)))).map((entry) => unwrap(entry.level));

/** The proven fewest moves and pushes of each level, where they are known. */
export function provenMinima(name) {
  const lines = readFileSync(sharedPath(`levels/optimal/${name}.tsv`), 'utf8')
    .trimEnd()
    .split(/\r?\n/)
    .slice(1);
  return lines.map((line) => {
    const [moves, pushes] = line
      .split('\t')
      .slice(1, 3)
      .map((value) => (value === '' ? undefined : Number(value)));
    return { moves, pushes };
  });
}

export function publishedSolutions() {
  const lines = readFileSync(sharedPath('levels/solved.tsv'), 'utf8').trim().split(/\r?\n/).slice(1);
  return lines.map((line) => {
    const [name, moves, pushes, board, solution] = line.split('\t');
    return { name, moves: Number(moves), pushes: Number(pushes), board, solution };
  });
}
