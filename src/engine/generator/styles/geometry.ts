import type { Range } from '../recipe.ts';
import type { Rng } from '../rng.ts';
import { createGrid, listNeighbours, type Room, type RoomGrid } from '../room.ts';

/** With their borders, these are levels of 11×9 and 12×8. A wide board suits a phone's chat. */
export const WIDE_GRID = createGrid(9, 7);
export const WIDEST_GRID = createGrid(10, 6);

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The squares of a rectangle that lie on the grid. */
export function listSquares(grid: RoomGrid, { x, y, width, height }: Rectangle): number[] {
  const squares: number[] = [];
  for (let row = Math.max(0, y); row < Math.min(grid.height, y + height); row++)
    for (let column = Math.max(0, x); column < Math.min(grid.width, x + width); column++)
      squares.push(row * grid.width + column);
  return squares;
}

export const expand = ({ x, y, width, height }: Rectangle): Rectangle => ({
  x: x - 1,
  y: y - 1,
  width: width + 2,
  height: height + 2,
});

export const union = (...lists: (readonly number[])[]): number[] => [...new Set(lists.flat())];

export const without = (squares: readonly number[], removed: readonly number[]): number[] =>
  squares.filter((square) => !removed.includes(square));

/** A rectangle of floor that holds the square. Its sides are in the range, unless the grid cuts it. */
export function randomBlock(rng: Rng, grid: RoomGrid, square: number, sides: Range): number[] {
  const [width, height] = [rng.between(sides), rng.between(sides)];
  const x = (square % grid.width) - rng.below(width);
  const y = Math.floor(square / grid.width) - rng.below(height);
  return listSquares(grid, { x, y, width, height });
}

export function pickSquares(rng: Rng, squares: readonly number[], count: number): number[] {
  const picked = new Set<number>();
  while (picked.size < Math.min(count, squares.length)) picked.add(rng.pick(squares));
  return [...picked];
}

/** Squares that are joined in one block. There are fewer if `squares` has no room for more. */
export function pickJoined(rng: Rng, grid: RoomGrid, squares: readonly number[], count: number): number[] {
  const picked = [rng.pick(squares)];
  while (picked.length < count) {
    const around = picked.flatMap((square) => listNeighbours(grid, square));
    const free = without(around, picked).filter((square) => squares.includes(square));
    if (free.length === 0) break;
    picked.push(rng.pick(free));
  }
  return picked;
}

/** The corners of the floor's outline. A rectangle has four, and a ragged room many. */
export function countCorners({ grid: { width, height }, floor }: Room): number {
  const open = new Set(floor);
  const at = (x: number, y: number): number => Number(x >= 0 && x < width && open.has(y * width + x));
  let corners = 0;
  for (let y = 0; y <= height; y++)
    for (let x = 0; x <= width; x++)
      corners += Math.abs(at(x - 1, y - 1) + at(x, y) - at(x, y - 1) - at(x - 1, y));
  return corners;
}

/** The pairs of these squares that touch. */
export const countTouching = ({ beside }: RoomGrid, squares: readonly number[]): number =>
  squares
    .flatMap((square) => [beside[square * 4 + 2]!, beside[square * 4 + 3]!])
    .filter((next) => squares.includes(next)).length;
