import type { Theme } from '../themes.ts';
import { block, type Canvas2D, UNITS, WHOLE } from './shapes.ts';

/** What lies beside a wall. */
export type Beside = 'wall' | 'floor' | 'outside';

/** A wall by its neighbours: the sides clockwise from above, and the corners from the top left. */
export interface Wall {
  readonly sides: readonly [up: Beside, right: Beside, down: Beside, left: Beside];
  /** Whether a corner between two sides of wall is itself open. */
  readonly notches: readonly [boolean, boolean, boolean, boolean];
}

const EDGE = 1.6;
const RADIUS = 6;
/** Where the top ends and the front begins, on a wall with nothing in front of it. */
const FRONT = 20;

function drawFront(context: Canvas2D, { style, colours: { wall } }: Theme, from: number, to: number): void {
  if (style === 'space') {
    block(context, wall.mortar, [
      from === 0 ? 0 : 6,
      24.4,
      (to === UNITS ? to : 26) - (from === 0 ? 0 : 6),
      1.6,
    ]);
  } else if (style === 'brick') {
    block(context, wall.mortar, [from, 24.8, to - from, 0.8]);
    for (const x of [8, 24]) block(context, wall.mortar, [x - 0.8, FRONT, 0.8, 4.8]);
    for (const x of to === UNITS ? [16, 32] : [16]) block(context, wall.mortar, [x - 0.8, 25.6, 0.8, 4.8]);
  }
}

/** Walls are seen from above and a little in front. Only the sides that face no wall get an outline. */
export function drawWall(context: Canvas2D, theme: Theme, { sides, notches }: Wall): void {
  const { wall, floor, outside } = theme.colours;
  const [up, right, down, left] = sides.map((side) => side !== 'wall') as [
    boolean,
    boolean,
    boolean,
    boolean,
  ];
  const corners = [up && left, up && right, down && right, down && left];
  const radii = (radius: number): number[] => corners.map((isRound) => (isRound ? radius : 0));

  // A rounded corner shows the ground that lies beside it.
  block(context, outside.base, WHOLE);
  for (const [corner, isRound] of corners.entries()) {
    if (isRound && sides[corner] === 'floor' && sides[(corner + 3) % 4] === 'floor')
      block(context, floor.odd, [corner % 3 === 0 ? 0 : 16, corner < 2 ? 0 : 16, 16, 16]);
  }
  block(context, wall.edge, WHOLE, radii(RADIUS));

  const [from, to, top] = [left ? EDGE : 0, right ? UNITS - EDGE : UNITS, up ? EDGE : 0];
  const inner = radii(RADIUS - EDGE);
  const bottom = down ? FRONT : UNITS;
  if (down) {
    block(context, wall.front, [from, 12, to - from, UNITS - EDGE - 12], inner.with(0, 0).with(1, 0));
    drawFront(context, theme, from, to);
  }
  block(context, up ? wall.light : wall.top, [from, top, to - from, bottom - top], inner);
  if (up) block(context, wall.top, [from, top + 2.4, to - from, bottom - top - 2.4], inner);
  if (theme.style !== 'plain') {
    if (!right) block(context, wall.seam, [UNITS - 0.8, up ? 4 : 0, 0.8, bottom - (up ? 4 : 0)]);
    if (!down) block(context, wall.seam, [from, UNITS - 0.8, to - from, 0.8]);
  }

  const [topLeft, topRight, bottomRight, bottomLeft] = notches;
  if (topLeft) block(context, wall.edge, [0, 0, EDGE, EDGE]);
  if (topRight) block(context, wall.edge, [UNITS - EDGE, 0, EDGE, EDGE]);
  if (bottomRight) block(context, wall.edge, [UNITS - EDGE, FRONT, EDGE, UNITS - FRONT]);
  if (bottomLeft) block(context, wall.edge, [0, FRONT, EDGE, UNITS - FRONT]);
}
