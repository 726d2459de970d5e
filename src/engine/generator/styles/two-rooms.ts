// Two rooms with one door. The goals are in one, and most boxes start in the other, so the door keeps getting blocked.

import { listSquares, pickJoined, pickSquares, union, WIDE_GRID, WIDEST_GRID } from './geometry.ts';
import type { DrawRoom } from './styled-room.ts';

const MIN_ROOM_SQUARES = 9;

export const drawTwoRooms: DrawRoom = (rng, count) => {
  const grid = rng.pick([WIDE_GRID, WIDEST_GRID]);
  const [wallX, doorY] = [rng.between([4, 5]), rng.between([1, grid.height - 2])];
  const door = doorY * grid.width + wallX;
  const drawSide = (isLeft: boolean): number[] => {
    const [width, height] = [rng.between([3, 4]), rng.between([3, 5])];
    const x = isLeft ? wallX - width : wallX + 1;
    return listSquares(grid, { x, y: doorY - rng.below(height), width, height });
  };
  const [left, right] = [drawSide(true), drawSide(false)];
  const countLeft = (squares: readonly number[]): number =>
    squares.filter((square) => square % grid.width < wallX).length;
  const hasJoinedGoals = rng.below(3) > 0;
  return {
    grid,
    floor: union(left, [door], right),
    goals: hasJoinedGoals ? pickJoined(rng, grid, left, count) : pickSquares(rng, left, count),
    rules: {
      locked: listSquares(grid, { x: wallX, y: 0, width: 1, height: grid.height }),
      goalArea: listSquares(grid, { x: 0, y: 0, width: wallX, height: grid.height }),
      hasJoinedGoals,
      allowsRoom: ({ floor }) =>
        Math.min(countLeft(floor), floor.length - 1 - countLeft(floor)) >= MIN_ROOM_SQUARES,
      allowsStart: (boxes) => 2 * countLeft(boxes) <= boxes.length,
    },
  };
};
