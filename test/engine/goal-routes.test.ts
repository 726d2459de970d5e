import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../src/engine/grid.ts';
import { toDirections } from '../../src/engine/moves/lurd.ts';
import { findStepsForMove } from '../../src/engine/moves/play-line.ts';
import { findLegalRuns } from '../../src/engine/paths.ts';
import { walk } from '../../src/engine/play.ts';
import { isWon, step } from '../../src/engine/rules.ts';
import { findAllGoalRoutes, findGoalRoutes } from '../../src/engine/solver/reach/goal-routes.ts';
import {
  anyLevel,
  anyPuzzle,
  anySteps,
  hallLevel,
  level,
  positionsAlong,
  SEEDED,
} from '../support/boards.ts';

const anyPosition = fc
  .tuple(fc.oneof(anyLevel, anyPuzzle), anySteps)
  .map(([played, directions]) => [played, positionsAlong(played, directions.slice(0, 12)).at(-1)])
  .filter(([played, position]) => !isWon(played, position));

/** By goal, the fewest single steps that take one box there and move no other. */
function searchBySteps(played, from, index) {
  const fewest = new Map();
  const seen = new Set();
  for (let [layer, moves] = [[from], 0]; layer.length > 0; moves++) {
    layer = layer.flatMap((position) => {
      const box = position.boxes[index];
      const isStill = position.boxes.every((other, at) => at === index || other === from.boxes[at]);
      if (!isStill || seen.has(`${position.player} ${box}`)) return [];
      seen.add(`${position.player} ${box}`);
      if (played.tiles[box] === 'goal' && box !== from.boxes[index] && !fewest.has(box))
        fewest.set(box, moves);
      return isWon(played, position)
        ? []
        : DIRECTIONS.flatMap((way) => step(played, position, way).position ?? []);
    });
  }
  return fewest;
}

test('every goal that a box can reach is offered in the fewest moves, as a route or as a run', () => {
  let routesSeen = 0;
  fc.assert(
    fc.property(anyPosition, ([played, position]) => {
      const runs = findLegalRuns(played, position);
      const routes = findAllGoalRoutes(played, position, runs);
      routesSeen += routes.length;
      for (const [index, box] of position.boxes.entries()) {
        const offered = new Map([
          ...runs.flatMap((run) =>
            run.box === box && played.tiles[run.end] === 'goal' ? [[run.end, run.moves]] : [],
          ),
          ...routes.flatMap((route) => (route.box === box ? [[route.goal, route.moves]] : [])),
        ]);
        expect(offered).toEqual(searchBySteps(played, position, index));
      }
    }),
    SEEDED,
  );
  expect(routesSeen).toBeGreaterThan(200);
});

test('every move replays to what it promised, and leaves the other boxes still', () => {
  fc.assert(
    fc.property(anyPosition, ([played, position]) => {
      const runs = findLegalRuns(played, position);
      for (const move of [...runs, ...findAllGoalRoutes(played, position, runs)]) {
        const lurd = findStepsForMove(played, position, move);
        const walked = walk(played, { ...position, moves: 0, pushes: 0 }, toDirections(lurd));
        expect(walked).toMatchObject({
          lurd,
          play: {
            boxes: position.boxes.map((box) => (box === move.box ? (move.goal ?? move.end) : box)),
            moves: move.moves,
            pushes: move.pushes ?? move.distance,
          },
        });
      }
    }),
    SEEDED,
  );
});

test('a box may first be pushed away, to let the player round it', () => {
  const played = level('#######|#.@$  #|####  #|#######');
  expect(findStepsForMove(played, played.start, { box: 10, goal: 8 })).toBe(undefined);
  const roomy = level('########|####   #|#.@$   #|########');
  expect(findStepsForMove(roomy, roomy.start, { box: 19, goal: 17 })).toBe('RRurrdLLLL');
});

test('a square that holds no box, or no goal, gives no move', () => {
  const played = level('######|#@$ .#|######');
  const moves = [
    { box: 9, goal: 10 },
    { box: 8, goal: 9 },
    { box: 1e6, goal: 10 },
    { box: 9, direction: 'r', distance: 1 },
  ];
  expect(moves.map((move) => findStepsForMove(played, played.start, move))).toEqual(
    moves.map(() => undefined),
  );
});

test('on a huge board the whole list is given up, and one box still gets every goal', () => {
  const hall = hallLevel(100, 3);
  expect(findAllGoalRoutes(hall, hall.start, findLegalRuns(hall, hall.start))).toBe(undefined);
  expect(findGoalRoutes(hall, hall.start, hall.start.boxes[40])).toHaveLength(hall.start.boxes.length);
});
