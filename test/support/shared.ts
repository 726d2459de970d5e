import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Other people's levels and Discord's API description are read in place, beside the checkout. */
export const sharedPath = (path = '') => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));
export const HAS_SHARED = existsSync(sharedPath('discord/openapi.json')) && existsSync(sharedPath('levels'));
export const OUTSIDE_SUITES = 'test/**/*.outside.test.ts';

export function publishedSolutions() {
  const lines = readFileSync(sharedPath('levels/solved.tsv'), 'utf8').trim().split(/\r?\n/).slice(1);
  return lines.map((line) => {
    const [name, moves, pushes, board, solution] = line.split('\t');
    return { name, moves: Number(moves), pushes: Number(pushes), board, solution };
  });
}
