import { expect, test } from 'vitest';
import { createDeadEndFinder } from '../../../src/engine/dead-end.ts';
import { countPushes } from '../../../src/engine/moves/lurd.ts';
import { solve } from '../../../src/engine/solve.ts';
import { Budget } from '../../../src/engine/solver/budget.ts';
import { DeadlockDetector } from '../../../src/engine/solver/deadlocks/detector.ts';
import { searchAny } from '../../../src/engine/solver/fess/portfolio.ts';
import { Maze } from '../../../src/engine/solver/maze.ts';
import { SearchProblem } from '../../../src/engine/solver/problem.ts';
import { toLurd } from '../../../src/engine/solver/pushes.ts';
import { level, positionsAlong, steps, wins } from '../../support/boards.ts';
import { provenMinima, publishedSolutions, sharedLevels } from '../../support/shared.ts';

const microban = sharedLevels('collections/microban1.txt');
const best = (played, optimal) => solve(played, played.start, { optimal }).solution;

function solvesFast(played, nodes) {
  const maze = Maze.of(played);
  const start = maze.place(played.start);
  const pushes = searchAny(maze, start, new Budget({ nodes }));
  return pushes !== 'none' && wins(played, toLurd(maze, start, pushes));
}

test('levels that tunnel shortcuts get wrong', () => {
  expect(best(sharedLevels('formats/sok/SokEvo.sok')[106], 'moves')).toHaveLength(266);
  expect(countPushes(best(microban[9], 'pushes'))).toBe(21);
});

test.each([3, 96, 97])(
  'Microban %i, which careless pruning calls unsolvable, is solved by every search',
  (number) => {
    const played = microban[number - 1];
    expect([undefined, 'moves', 'pushes'].map((optimal) => wins(played, best(played, optimal)))).toEqual([
      true,
      true,
      true,
    ]);
    expect(solvesFast(played, 100_000)).toBe(true);
  },
);

test.each([
  ['microban1', 90],
  ['boxoban-hard', 100],
])('the minima of %s are met on its first %i levels', (name, count) => {
  const found = sharedLevels(`collections/${name}.txt`)
    .slice(0, count)
    .map((played) => ({ moves: best(played, 'moves').length, pushes: countPushes(best(played, 'pushes')) }));
  expect(found).toEqual(provenMinima(name).slice(0, count));
});

test('the fast search solves the first nine XSokoban levels within 20,000 nodes each', () => {
  const solved = sharedLevels('collections/xsokoban90.xsb')
    .slice(0, 9)
    .filter((played) => solvesFast(played, 20_000));
  expect(solved).toHaveLength(9);
});

test('nothing along any published solution gets a notice, or is pruned by a search', () => {
  const solutions = publishedSolutions();
  expect(solutions).toHaveLength(295);
  for (const { name, board, solution } of solutions) {
    const played = level(board);
    const positions = positionsAlong(played, steps(solution));
    const maze = Maze.of(played);
    const start = maze.place(played.start);
    const forward = new DeadlockDetector(
      new SearchProblem(maze, maze.goals, false, start.player),
      new Budget({}),
    );
    const backward = new DeadlockDetector(
      new SearchProblem(maze, [...start.boxes], true, start.player),
      new Budget({}),
    );
    const isPruned = (deadlocks, position, other) => {
      const moved = position.boxes.find((box) => !other.boxes.includes(box));
      return moved !== undefined && deadlocks.isLost(maze.place(position), maze.fromLevel(moved));
    };
    const pruned = positions
      .slice(1)
      .findIndex(
        (position, at) =>
          isPruned(forward, position, positions[at]) || isPruned(backward, positions[at], position),
      );
    expect([name, positions.findIndex(createDeadEndFinder(played)), pruned]).toEqual([name, -1, -1]);
  }
});
