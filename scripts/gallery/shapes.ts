// The shapes that tell levels made by people from plain generated ones.
import { flood } from '../../src/engine/grid.ts';
import type { Level } from '../../src/engine/types.ts';

const MIN_ROOM = 6;

const listFloor = ({ tiles }: Level): number[] =>
  [...tiles.keys()].filter((square) => tiles[square] === 'floor' || tiles[square] === 'goal');

function hasGoalBlock(level: Level): boolean {
  const goals = listFloor(level).filter((square) => level.tiles[square] === 'goal');
  return (
    goals.length >= 3 &&
    flood(level, goals[0] as number, (square) => goals.includes(square)).size === goals.length
  );
}

/** Whether the loss of one square leaves two parts of some size. */
function hasTwoRooms(level: Level): boolean {
  const floor = listFloor(level);
  return floor.some((door) => {
    const left = new Set(floor.filter((square) => square !== door));
    let rooms = 0;
    for (const from of left) {
      const part = flood(level, from, (square) => left.has(square));
      for (const square of part) left.delete(square);
      if (part.size >= MIN_ROOM) rooms++;
    }
    return rooms >= 2;
  });
}

/** Whether a mirror or a half turn leaves the floor unchanged. */
function isSymmetric(level: Level): boolean {
  const { width } = level;
  const floor = new Set(listFloor(level));
  const [xs, ys] = [
    [...floor].map((square) => square % width),
    [...floor].map((square) => Math.floor(square / width)),
  ];
  const [sumX, sumY] = [Math.min(...xs) + Math.max(...xs), Math.min(...ys) + Math.max(...ys)];
  return [1, 2, 3].some((flips) =>
    xs.every((x, at) => {
      const y = ys[at] as number;
      return floor.has((flips & 2 ? sumY - y : y) * width + (flips & 1 ? sumX - x : x));
    }),
  );
}

export const SHAPES = {
  goalBlock: hasGoalBlock,
  twoRooms: hasTwoRooms,
  large: (level: Level): boolean => listFloor(level).length >= 35,
  manyBoxes: (level: Level): boolean => level.start.boxes.length >= 5,
  symmetric: isSymmetric,
};
