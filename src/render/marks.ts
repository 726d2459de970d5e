import { DIRECTIONS } from '../engine/grid.ts';
import { squaresOf } from '../engine/rules.ts';
import type { Direction, Level, Position, Square } from '../engine/types.ts';

/** What a box can be marked as: a dead end, the box of a hint, or that box with its way. */
export type Mark = 'dead' | 'hint' | Direction;

/** By the square of the box. */
export type Marks = ReadonlyMap<number, Mark>;

const MARKS: readonly Mark[] = ['dead', 'hint', ...DIRECTIONS];

type MarkedBox = `${'box' | 'boxOnGoal'}-${Mark}`;

/** All that a square can look like. */
export type Face = Square | MarkedBox;

/** What each square looks like, row by row. */
export function facesOf(level: Level, position: Position, marks: Marks = new Map()): Face[] {
  const faces: Face[] = squaresOf(level, position);
  for (const [square, mark] of marks) {
    const face = faces[square];
    if (face === 'box' || face === 'boxOnGoal') faces[square] = `${face}-${mark}`;
  }
  return faces;
}

/** Something for each kind of marked box. */
export function forMarkedBoxes<T>(make: (box: 'box' | 'boxOnGoal', mark: Mark) => T): Record<MarkedBox, T> {
  const entries = (['box', 'boxOnGoal'] as const).flatMap((box) =>
    MARKS.map((mark) => [`${box}-${mark}`, make(box, mark)]),
  );
  return Object.fromEntries(entries) as Record<MarkedBox, T>;
}
