import { expect, test } from 'vitest';
import { replaySolution } from '../../src/engine/play.ts';
import { loadCatalogue, readLevelFile } from '../../src/game/pack-files.ts';
import { steps, unwrap } from '../support/boards.ts';
import { fewestMoves } from '../support/exhaustive.ts';

const faults = [];
const catalogue = loadCatalogue([], (line) => faults.push(line));

test('the built-in packs load whole, with no level twice', () => {
  expect(faults).toEqual([]);
  expect(catalogue.packs.map(({ name, levels }) => [name, levels.length])).toEqual([
    ['campaign', 12],
    ['classics', 3],
  ]);
  expect(new Set(catalogue.levels.map(({ id }) => id)).size).toBe(15);
});

test.each(catalogue.levels)(
  '$pack $number: its solution wins in par, and a proven par is the fewest',
  ({ pack, number, par }) => {
    const entry = readLevelFile(`levels/${pack}.xsb`)[number - 1];
    const [level, solution] = [unwrap(entry.level), entry.fields.get('solution')];
    expect(replaySolution(level, steps(solution))).toBe(solution);
    expect(par.moves).toBe(solution.length);
    if (par.proven) expect(fewestMoves(level)).toBe(par.moves);
  },
);
