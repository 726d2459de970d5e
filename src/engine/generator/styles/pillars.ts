// A hall with rows of pillars. A box can turn only at a crossing, and closes an aisle wherever it stands.

import { expand, listSquares, pickSquares, randomBlock, union, WIDE_GRID, without } from './geometry.ts';
import type { DrawRoom } from './styled-room.ts';

const LAYOUTS = [
  ['# #', '   ', '# #'],
  ['#  #', '    ', '#  #'],
  ['# # #'],
  ['# # #', '     ', '# # #'],
  ['# # #', '     ', '# #  '],
  ['# #  ', '     ', '  # #'],
  ['#   #', '     ', '  #  '],
  ['# # ', '    ', ' # #'],
];

export const drawPillars: DrawRoom = (rng, count) => {
  const grid = WIDE_GRID;
  const rows = rng.pick(LAYOUTS);
  const [width, height] = [rows[0]!.length, rows.length];
  const area = { x: 2, y: 2, width, height };
  const pillars = listSquares(grid, area).filter((_, at) => rows.join('')[at] === '#');
  const around = (square: number): number[] =>
    listSquares(
      grid,
      expand({ x: square % grid.width, y: Math.floor(square / grid.width), width: 1, height: 1 }),
    );
  const hall = union(...pillars.map(around));
  const floor = without(union(hall, randomBlock(rng, grid, rng.pick(hall), [2, 3])), pillars);
  return {
    grid,
    floor,
    goals: pickSquares(rng, floor, count),
    rules: {
      locked: hall,
      allowsStart: (boxes, { goals }) => without(boxes, goals).length >= boxes.length - 1,
    },
  };
};
