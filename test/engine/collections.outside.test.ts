import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readCollection } from '../../src/engine/collection.ts';
import { countPushes } from '../../src/engine/lurd.ts';
import { replaySolution } from '../../src/engine/play.ts';
import { level, steps, unwrap } from '../support/boards.ts';
import { publishedSolutions, sharedPath } from '../support/shared.ts';

const read = (file) => unwrap(readCollection(readFileSync(sharedPath(`levels/${file}`))));

test.each([
  ['collections/microban1.txt', 155, '1', "155 'The Dungeon'"],
  ['collections/sasquatch1.txt', 50, '1', "50 'Particle Theory'"],
  ['collections/xsokoban90.xsb', 90, '1', '90'],
  ['collections/boxoban-hard.txt', 1000, '0', '999'],
  ['formats/misc/Original.xsb', 90, '1', '90'],
  ['formats/misc/Retroban-Microban.xsb', 155, '1', '155'],
  ['formats/sok/SokEvo.sok', 107, 'Level 1', 'Level 107'],
])('%s has %i playable levels', (file, count, firstTitle, lastTitle) => {
  const entries = read(file);
  expect(entries.map((entry) => entry.level.ok)).toEqual(Array(count).fill(true));
  expect([entries[0].title, entries.at(-1).title]).toEqual([firstTitle, lastTitle]);
});

test('every published solution replays to a win, with the published counts', () => {
  const solutions = publishedSolutions();
  expect(solutions).toHaveLength(295);
  for (const { name, board, solution, moves, pushes } of solutions) {
    const lurd = replaySolution(level(board), steps(solution));
    expect([name, lurd.length, countPushes(lurd)]).toEqual([name, moves, pushes]);
  }
});

test('a level is the same in editions that differ in margins and floor characters', () => {
  const boards = publishedSolutions()
    .slice(0, 155)
    .map(({ board }) => level(board));
  expect(read('collections/microban1.txt').map((entry) => entry.level.value)).toEqual(boards);
});
