import { describe, expect, test } from 'vitest';
import { solve } from '../../src/engine/solve.ts';
import { loadCatalogue } from '../../src/game/levels/pack-files.ts';
import { parseStoredLevel } from '../../src/game/levels/stored-levels.ts';
import { wins } from '../support/boards.ts';
import { canonicalForm, fewestChanges, fewestLines, isInBand } from '../support/box-counts.ts';
import { fewestMoves } from '../support/exhaustive.ts';

const faults = [];
const catalogue = loadCatalogue([], (line) => faults.push(line));
const [campaign, , gallery] = catalogue.packs;

test('the built-in packs load whole, with no level twice however it is turned', () => {
  expect(faults).toEqual([]);
  expect(catalogue.packs.map(({ name, levels }) => [name, levels.length])).toEqual([
    ['campaign', 200],
    ['classics', 3],
    ['gallery', 120],
  ]);
  expect(new Set(catalogue.levels.map(({ rows }) => canonicalForm(rows))).size).toBe(323);
  expect([...campaign.levels, ...gallery.levels].filter(({ par }) => !par.proven)).toEqual([]);
});

test.each(catalogue.levels)(
  '$pack $number: its solution wins in par, and a proven par is the fewest',
  (record) => {
    const [level, { solution }] = [parseStoredLevel(record), catalogue.solutions.get(record)];
    expect([wins(level, solution), solution.length]).toEqual([true, record.par.moves]);
    if (!record.par.proven) return;
    // The search with no pruning is too slow for the levels with many boxes.
    const isSmall =
      (record.pack !== 'gallery' && record.title !== undefined) || level.start.boxes.length <= 3;
    expect(
      isSmall ? fewestMoves(level) : solve(level, level.start, { optimal: 'moves' }).solution.length,
    ).toBe(solution.length);
  },
);

test('the gallery rises in box changes, whose median is at least 7', () => {
  const changes = gallery.levels.map((record) => fewestChanges(parseStoredLevel(record)));
  expect(changes).toEqual(changes.toSorted((one, other) => one - other));
  expect(changes[59]).toBeGreaterThanOrEqual(7);
}, 180_000);

describe("the campaign's generated levels", () => {
  const generated = campaign.levels.slice(12);

  test('rise by at most one box change at a time, and only the last chapter is expert', () => {
    const changes = generated.map((record) => fewestChanges(parseStoredLevel(record)));
    expect(new Set(changes.slice(1).map((count, at) => count - changes[at]))).toEqual(new Set([0, 1]));
    const expert = generated.filter((_, at) => changes[at] >= 15);
    expect(expert).toEqual(generated.filter(({ chapter }) => chapter === generated.at(-1).chapter));
    expect(expert.filter((record) => !isInBand('expert', 15, fewestLines(parseStoredLevel(record))))).toEqual(
      [],
    );
  }, 180_000);

  test('each have a floor of their own, in chapters that begin on a page of the picker', () => {
    const floors = generated.map(({ rows }) => canonicalForm(rows.map((row) => row.replace(/[^#]/g, ' '))));
    expect(new Set(floors).size).toBe(188);
    const starts = generated.filter(({ number, chapter }) => chapter !== campaign.levels[number - 2].chapter);
    expect(starts.map(({ number }) => number)).toEqual([13, 37, 61, 85, 109, 133, 157, 181]);
  });
});
