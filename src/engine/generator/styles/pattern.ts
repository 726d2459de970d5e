// Five to seven goals form a figure. Some boxes start on it, and usually have to leave to make way for the rest.

import { SQUARE_GRID } from '../room.ts';
import { expand, listSquares, randomBlock, union, without } from './geometry.ts';
import type { DrawRoom } from './styled-room.ts';

/** In a figure, `.` is a goal and `#` a wall. */
const FIGURES = [
  ['. .', ' . ', '. .'],
  [' . ', '...', ' . '],
  ['. . .', ' . . '],
  ['.   .', ' . . ', '  .  '],
  ['...', ' . ', ' . '],
  ['.  ', '.. ', ' ..'],
  ['.....'],
  ['. .', '...'],
  ['.  ', '.  ', '...'],
  ['..#', '. .', '#. '],
  [' . ', '.#.', '. .'],
  ['...', '   ', '...'],
  ['. .', '. .', '. .'],
  [' .. ', '.  .', ' .. '],
  ['.. ', '. .', ' ..'],
  ['.. ', '.#.', ' ..'],
  ['  .  ', ' . . ', '. . .'],
  ['. . ', ' . .', '. . '],
  ['.  .', ' .. ', '.  .'],
  ['...', '...'],
  ['. .', '...', '. .'],
  [' . . ', '. . .', ' . . '],
  ['.. ', '...', ' ..'],
  ['...', '. .', '. .'],
];

export const drawPattern: DrawRoom = (rng, count) => {
  const grid = SQUARE_GRID;
  const rows = rng.pick(FIGURES.filter((figure) => figure.join('').split('.').length - 1 === count));
  const [width, height] = [rows[0]!.length, rows.length];
  const area = { x: (grid.width - width) >> 1, y: (grid.height - height) >> 1, width, height };
  const figure = listSquares(grid, area);
  const find = (symbol: string): number[] => figure.filter((_, at) => rows.join('')[at] === symbol);
  const near = listSquares(grid, expand(area));
  const floor = union(near, randomBlock(rng, grid, rng.pick(near), [2, 3]));
  return {
    grid,
    floor: without(floor, [...find('#'), rng.pick(without(near, figure))]),
    goals: find('.'),
    rules: {
      locked: figure,
      goalArea: [],
      allowsStart: (boxes, { goals }) => {
        const loose = without(boxes, goals);
        return loose.length > 0 && loose.length <= count - 2 && loose.every((box) => near.includes(box));
      },
      scoreBonus: ({ start }) => -25 * without(start.boxes, figure).length,
    },
  };
};
