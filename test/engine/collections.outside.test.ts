import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findSavedSolution, readCollection } from '../../src/engine/collection.ts';
import { countPushes } from '../../src/engine/moves/lurd.ts';
import { replaySolution } from '../../src/engine/play.ts';
import { builtIn, level, steps, unwrap } from '../support/boards.ts';
import { publishedSolutions, sharedPath } from '../support/shared.ts';

const read = (file) => unwrap(readCollection(readFileSync(sharedPath(`levels/${file}`))));

test.each([
  ['collections/microban1.txt', '1', "155 'The Dungeon'"],
  ['collections/sasquatch1.txt', '1', "50 'Particle Theory'"],
  ['collections/xsokoban90.xsb', '1', '90'],
  ['collections/boxoban-hard.txt', '0', '999'],
  ['formats/misc/Original.xsb', '1', '90'],
  ['formats/misc/Retroban-Microban.xsb', '1', '155'],
  ['formats/sok/SokEvo.sok', 'Level 1', 'Level 107'],
])('the titles of %s run from %s to %s', (file, firstTitle, lastTitle) => {
  const entries = read(file);
  expect([entries[0].title, entries.at(-1).title]).toEqual([firstTitle, lastTitle]);
});

const SOLVED_ERIM = [78, 79, 82, 84, 149, 168, 169, 171, 172, 173, 174, 175];

/** Each file's levels, and those that are refused. */
const FILES = {
  'collections/boxoban-hard.txt': [1000],
  'collections/microban1.txt': [155],
  'collections/sasquatch1.txt': [50],
  'collections/xsokoban90.xsb': [90],
  'formats/deadlock-cases/Closed-diagonal-deadlocks.sok': [5],
  'formats/deadlock-cases/Corrals.sok': [45],
  'formats/deadlock-cases/Freeze.sok': [13, { 11: 'already-solved' }],
  'formats/deadlock-cases/bipartite.sok': [11],
  'formats/deadlock-cases/deadlock-not-recognized.sok': [14, { 12: 'no-player' }],
  'formats/misc/Original.xsb': [90],
  'formats/misc/Retroban-Microban.xsb': [155],
  'formats/misc/gri0001.sok': [1],
  'formats/misc/multiplayer0001.sok': [1, { 1: 'several-players' }],
  'formats/parser-cases/Inactive-boxes-and-goals.sok': [1, { 1: 'sealed-box' }],
  'formats/parser-cases/Interior-empty-rows.sok': [8],
  'formats/parser-cases/Parsing.sok': [12, { 10: 'too-few-goals' }],
  'formats/parser-cases/email-quotes-test.sok': [1],
  'formats/parser-cases/general-testlevel.sok': [9],
  'formats/parser-cases/title-test.sok': [4],
  'formats/slc/Aruba_eric.slc': [10],
  'formats/slc/Erim.slc': [188, Object.fromEntries(SOLVED_ERIM.map((number) => [number, 'already-solved']))],
  'formats/slc/Fly.slc': [3],
  'formats/slc/Kokoban.slc': [41],
  'formats/slc/MasterHead.slc': [45],
  'formats/slc/Patera.slc': [10, { 8: 'unknown-character' }],
  'formats/slc/Sharpen.slc': [149, { 133: 'several-players' }],
  'formats/slc/Twisty.slc': [3],
  'formats/slc/microban.slc': [155],
  'formats/sok/Original_and_Extra.sok': [91],
  'formats/sok/SokEvo.sok': [107],
  'formats/sok/YASGen.sok': [28],
  'formats/sok/Zone26.sok': [117],
  'formats/sok/dh5.sok': [20],
  'tutorials/letter-box.txt': [1],
  'tutorials/map-box-person.txt': [2],
  'tutorials/numeric-grid.txt': [1],
  'tutorials/separated.txt': [2],
};

test('every level file gives its count, with only its known oddities refused', () => {
  const files = readdirSync(sharedPath('levels'), { recursive: true }).filter((file) =>
    /^(collections|formats|tutorials)\/.*\.(txt|xsb|sok|slc)$/.test(file),
  );
  const found = files.map((file) => {
    const entries = read(file);
    const refused = entries.flatMap(({ number, level }) => (level.ok ? [] : [[number, level.fault.code]]));
    return [file, refused.length > 0 ? [entries.length, Object.fromEntries(refused)] : [entries.length]];
  });
  expect(Object.fromEntries(found)).toEqual(FILES);
});

const levelsIn = (file) => read(file).map(({ level }) => level.value);

test('other spellings give the same boards', () => {
  expect(levelsIn('formats/slc/microban.slc')).toEqual(levelsIn('collections/microban1.txt'));
  expect(levelsIn('formats/parser-cases/Parsing.sok')[6]).toEqual(levelsIn('collections/xsokoban90.xsb')[0]);
  expect([...levelsIn('tutorials/numeric-grid.txt'), ...levelsIn('tutorials/map-box-person.txt')]).toEqual(
    [1, 2, 3].map((number) => builtIn('classics', number)),
  );
});

test('authors and saved solutions are kept', () => {
  const files = ['slc/Kokoban.slc', 'sok/dh5.sok', 'misc/gri0001.sok', '../collections/microban1.txt'];
  expect(files.map((file) => read(`formats/${file}`).at(-1).author)).toEqual([
    'François Marques',
    'David Holland',
    'GRIGoRusha',
    'David W. Skinner',
  ]);
  const solutions = read('formats/sok/Original_and_Extra.sok').flatMap(
    (entry) => findSavedSolution(entry) ?? [],
  );
  expect([solutions.length, solutions[0].length]).toEqual([90, 230]);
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
  expect(levelsIn('collections/microban1.txt')).toEqual(boards);
});
