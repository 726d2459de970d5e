import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fewestChanges, fewestLines } from '../support/box-counts.ts';
import { sharedLevels, sharedPath } from '../support/shared.ts';

test('the search that judges the generator agrees with the exact minima of Microban 1 to 30', () => {
  const published = readFileSync(sharedPath('levels/optimal/microban1.tsv'), 'utf8').split('\n').slice(1, 31);
  const levels = sharedLevels('collections/microban1.txt').slice(0, 30);
  expect(levels.map((level) => [fewestLines(level), fewestChanges(level)])).toEqual(
    published.map((line) => line.split('\t').slice(4, 6).map(Number)),
  );
});
