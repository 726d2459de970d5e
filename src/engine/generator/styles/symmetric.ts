// Walls, goals and boxes are all symmetric. The solution is not, since the player can only be on one side.

import type { Rng } from '../rng.ts';
import { createGrid, type RoomGrid } from '../room.ts';
import { randomBlock, union, WIDE_GRID, without } from './geometry.ts';
import type { DrawRoom } from './styled-room.ts';

const ODD_GRID = createGrid(7, 7);
const EVEN_GRID = createGrid(8, 7);

type Move = (square: number, grid: RoomGrid) => number;

const mirror: Move = (square, { width }) => square - (square % width) + width - 1 - (square % width);
const halfTurn: Move = (square, { width, height }) => width * height - 1 - square;
const quarterTurn: Move = (square, { width }) =>
  (square % width) * width + width - 1 - Math.floor(square / width);

const SYMMETRIES: readonly (readonly [RoomGrid, ...Move[]])[] = [
  [WIDE_GRID, mirror],
  [WIDE_GRID, mirror],
  [EVEN_GRID, mirror],
  [WIDE_GRID, halfTurn],
  [EVEN_GRID, halfTurn],
  [WIDE_GRID, mirror, halfTurn],
  [ODD_GRID, quarterTurn],
];

/** For each square, all that the moves can take it to. */
function tabulateImages(grid: RoomGrid, moves: readonly Move[]): number[][] {
  return Array.from({ length: grid.width * grid.height }, (_, square) => {
    const images = new Set([square]);
    for (const image of images) for (const move of moves) images.add(move(image, grid));
    return [...images];
  });
}

/** There are fewer goals if no set of images makes up the count. */
function pickGoals(rng: Rng, choices: readonly number[][], count: number): number[] {
  let goals: number[] = [];
  for (;;) {
    const fitting = choices.filter(
      (images) => !goals.includes(images[0]!) && goals.length + images.length <= count,
    );
    if (fitting.length === 0) return goals;
    goals = union(goals, rng.pick(fitting));
  }
}

export const drawSymmetric: DrawRoom = (rng, count) => {
  const [grid, ...moves] = rng.pick(SYMMETRIES);
  const table = tabulateImages(grid, moves);
  const listImages = (square: number): number[] => table[square]!;
  const centre = (grid.height >> 1) * grid.width + (grid.width >> 1);
  const middle = randomBlock(rng, grid, centre, [2, 4]);
  const drawn = union(middle, randomBlock(rng, grid, rng.pick(middle), [2, 4]));
  const floor = without(union(drawn.flatMap(listImages)), listImages(rng.pick(drawn)));
  return {
    grid,
    floor,
    goals: pickGoals(rng, floor.map(listImages), count),
    rules: {
      locked: [],
      listImages,
      allowsStart: (boxes, { goals }) =>
        boxes.every((box) => listImages(box).every((image) => boxes.includes(image))) &&
        2 * without(boxes, goals).length >= boxes.length,
    },
  };
};
