// A corridor round a block of wall. The way to the other side of a box is all the way round.

import { listNeighbours } from '../room.ts';
import {
  expand,
  listSquares,
  pickJoined,
  pickSquares,
  randomBlock,
  union,
  WIDE_GRID,
  without,
} from './geometry.ts';
import type { DrawRoom } from './styled-room.ts';

const BLOCKS = [
  [3, 1],
  [4, 1],
  [2, 2],
  [3, 2],
  [4, 2],
  [2, 3],
  [3, 3],
] as const;

export const drawLoop: DrawRoom = (rng, count) => {
  const grid = WIDE_GRID;
  const [width, height] = rng.pick(BLOCKS);
  const area = {
    x: rng.between([2, grid.width - width - 1]),
    y: rng.between([1, grid.height - height - 2]),
    width,
    height,
  };
  const block = listSquares(grid, area);
  const ring = without(listSquares(grid, expand(area)), block);
  const rooms = [0, 1].map(() => randomBlock(rng, grid, rng.pick(ring), [3, 4]));
  const floor = without(union(ring, ...rooms), block);
  const hasJoinedGoals = rng.below(2) === 0;
  const countNarrow = (squares: readonly number[]): number =>
    ring.filter(
      (square) => listNeighbours(grid, square).filter((next) => squares.includes(next)).length === 2,
    ).length;
  return {
    grid,
    floor,
    goals: hasJoinedGoals ? pickJoined(rng, grid, floor, count) : pickSquares(rng, floor, count),
    rules: {
      locked: union(block, ring),
      hasJoinedGoals,
      mustUse: ring,
      allowsRoom: (room) => 5 * countNarrow(room.floor) >= 2 * ring.length,
      allowsStart: (boxes, { goals }) => without(boxes, goals).length >= boxes.length - 1,
    },
  };
};
