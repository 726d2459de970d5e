import type { Direction } from './types.ts';

export const DIRECTIONS: readonly Direction[] = ['l', 'u', 'r', 'd'];

export const OPPOSITE: Readonly<Record<Direction, Direction>> = { l: 'r', u: 'd', r: 'l', d: 'u' };

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function splitRows<T>(squares: readonly T[], width: number): T[][] {
  return Array.from({ length: squares.length / width }, (_, y) => squares.slice(y * width, (y + 1) * width));
}

/** The square beside `square`, or undefined past the grid's edge. */
export function neighbour({ width, height }: Size, square: number, direction: Direction): number | undefined {
  switch (direction) {
    case 'l':
      return square % width > 0 ? square - 1 : undefined;
    case 'r':
      return square % width < width - 1 ? square + 1 : undefined;
    case 'u':
      return square >= width ? square - width : undefined;
    case 'd':
      return square < width * (height - 1) ? square + width : undefined;
  }
}

/** Flood-fills from `from` through open squares. */
export function flood(size: Size, from: number, isOpen: (square: number) => boolean): Set<number> {
  const reached = new Set([from]);
  // A Set's iterator also visits what is added on the way, so the set is its own queue.
  for (const square of reached) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(size, square, direction);
      if (next !== undefined && isOpen(next)) reached.add(next);
    }
  }
  return reached;
}
