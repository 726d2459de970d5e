import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, neighbour } from '../../src/engine/grid.ts';
import { findLegalRuns } from '../../src/engine/paths.ts';
import { findLastRun, initialPlay, walk } from '../../src/engine/play.ts';
import { isWon, step } from '../../src/engine/rules.ts';
import { anyLevel, anyPuzzle, anySteps, level, SEEDED, steps } from '../support/boards.ts';

/** The runs by single steps through the rules, nearest standing place first. */
function runsByRules(start, from) {
  const walked = new Map([[from.player, 0]]);
  const runs = [];
  for (const [player, moves] of walked) {
    for (const direction of DIRECTIONS) {
      let taken = step(start, { ...from, player }, direction);
      if (taken.kind === 'walk' && !walked.has(taken.position.player))
        walked.set(taken.position.player, moves + 1);
      const box = neighbour(start, player, direction);
      for (let distance = 1; taken.kind === 'push'; distance++) {
        const end = neighbour(start, taken.position.player, direction);
        runs.push({ box, direction, distance, end, moves: moves + distance });
        if (isWon(start, taken.position)) break;
        taken = step(start, taken.position, direction);
      }
    }
  }
  return runs;
}

test('the legal runs are those that the rules allow, each by a shortest walk, in the order of the boxes', () => {
  fc.assert(
    fc.property(fc.oneof(anyLevel, anyPuzzle), anySteps, (start, directions) => {
      const { play } = walk(start, initialPlay(start), directions);
      fc.pre(!isWon(start, play));
      const order = ({ box, direction, distance }) =>
        play.boxes.indexOf(box) * 1000 + DIRECTIONS.indexOf(direction) * 100 + distance;
      expect(findLegalRuns(start, play)).toEqual(
        runsByRules(start, play).sort((a, b) => order(a) - order(b)),
      );
    }),
    SEEDED,
  );
});

test.each([
  ['', undefined],
  ['d', undefined],
  ['RR', { box: 7, direction: 'r', distance: 2, end: 9 }],
  ['RRdl', { box: 7, direction: 'r', distance: 2, end: 9 }],
  ['RRurD', { box: 9, direction: 'd', distance: 1, end: 15 }],
])('the last run of "%s"', (line, run) => {
  const start = level('------|@$----|-----.');
  const { play, lurd } = walk(start, initialPlay(start), steps(line));
  expect(findLastRun(start, play, lurd)).toEqual(run);
});
