import type { Level } from '../src/engine/types.ts';

/** Floors that share more than this fraction of their squares, in any orientation, are too alike. */
const MAX_SIMILARITY = 0.8;
/** Floors are compared on a grid this wide, so that no shift wraps onto another row's floor. */
const STRIDE = 16;
const SHIFTS = [-STRIDE, 0, STRIDE].flatMap((row) => [row - 1, row, row + 1]);

type Point = readonly [x: number, y: number];

/** The floor under all eight rotations and mirrorings, each moved to the top left. */
function symmetries({ width, height, tiles }: Level): Point[][] {
  const floor = [...tiles.keys()].filter((square) => tiles[square] === 'floor' || tiles[square] === 'goal');
  return [0, 1, 2, 3, 4, 5, 6, 7].map((turn) =>
    floor.map((square): Point => {
      const [column, row] = [square % width, Math.floor(square / width)];
      const [x, y] = [turn & 1 ? width - 1 - column : column, turn & 2 ? height - 1 - row : row];
      return turn & 4 ? [y, x] : [x, y];
    }),
  );
}

/** The best overlap of two floors, as a fraction of their union, over symmetries and one-square shifts. */
function similarity(one: Level, other: Level): number {
  const fixed = new Set(symmetries(one)[0]?.map(([x, y]) => y * STRIDE + x));
  const overlaps = symmetries(other).flatMap((floor) =>
    SHIFTS.map((shift) => {
      const shared = floor.filter(([x, y]) => fixed.has(y * STRIDE + x + shift)).length;
      return shared / (fixed.size + floor.length - shared);
    }),
  );
  return Math.max(...overlaps);
}

export const areAlike = (one: Level, other: Level): boolean => similarity(one, other) > MAX_SIMILARITY;
