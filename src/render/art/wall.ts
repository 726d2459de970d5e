import type { Theme } from '../themes.ts';
import { type Canvas2D, FULL_TILE, rect, UNITS } from './shapes.ts';

export type Neighbour = 'wall' | 'floor' | 'outside';

/** A wall by its neighbours: the sides clockwise from above, and the corners from the top left. */
export interface Wall {
  readonly sides: readonly [up: Neighbour, right: Neighbour, down: Neighbour, left: Neighbour];
  /** For each corner between two wall sides, whether the diagonal square is open. */
  readonly notches: readonly [boolean, boolean, boolean, boolean];
}

const EDGE = 1.6;
const RADIUS = 6;
/** Where the top ends and the front begins, on a wall with nothing in front of it. */
const FRONT = 20;

function drawFront(ctx: Canvas2D, { style, colours: { wall } }: Theme, from: number, to: number): void {
  if (style === 'space') {
    rect(ctx, wall.mortar, [from === 0 ? 0 : 6, 24.4, (to === UNITS ? to : 26) - (from === 0 ? 0 : 6), 1.6]);
  } else if (style === 'brick') {
    rect(ctx, wall.mortar, [from, 24.8, to - from, 0.8]);
    for (const x of [8, 24]) rect(ctx, wall.mortar, [x - 0.8, FRONT, 0.8, 4.8]);
    for (const x of to === UNITS ? [16, 32] : [16]) rect(ctx, wall.mortar, [x - 0.8, 25.6, 0.8, 4.8]);
  }
}

/** Walls are seen from above and a little in front. Only the sides that face no wall get an outline. */
export function drawWall(ctx: Canvas2D, theme: Theme, { sides, notches }: Wall): void {
  const { wall, floor, outside } = theme.colours;
  const [up, right, down, left] = sides.map((side) => side !== 'wall');
  const corners = [up && left, up && right, down && right, down && left];
  const radii = (radius: number): number[] => corners.map((isRound) => (isRound ? radius : 0));

  // A rounded corner shows the ground that lies beside it.
  rect(ctx, outside.base, FULL_TILE);
  for (const [corner, isRound] of corners.entries()) {
    if (isRound && sides[corner] === 'floor' && sides[(corner + 3) % 4] === 'floor')
      rect(ctx, floor.odd, [corner % 3 === 0 ? 0 : 16, corner < 2 ? 0 : 16, 16, 16]);
  }
  rect(ctx, wall.edge, FULL_TILE, radii(RADIUS));

  const [from, to, top] = [left ? EDGE : 0, right ? UNITS - EDGE : UNITS, up ? EDGE : 0];
  const inner = radii(RADIUS - EDGE);
  const bottom = down ? FRONT : UNITS;
  if (down) {
    rect(ctx, wall.front, [from, 12, to - from, UNITS - EDGE - 12], inner.with(0, 0).with(1, 0));
    drawFront(ctx, theme, from, to);
  }
  rect(ctx, up ? wall.light : wall.top, [from, top, to - from, bottom - top], inner);
  if (up) rect(ctx, wall.top, [from, top + 2.4, to - from, bottom - top - 2.4], inner);
  if (theme.style !== 'plain') {
    if (!right) rect(ctx, wall.seam, [UNITS - 0.8, up ? 4 : 0, 0.8, bottom - (up ? 4 : 0)]);
    if (!down) rect(ctx, wall.seam, [from, UNITS - 0.8, to - from, 0.8]);
  }

  const [topLeft, topRight, bottomRight, bottomLeft] = notches;
  if (topLeft) rect(ctx, wall.edge, [0, 0, EDGE, EDGE]);
  if (topRight) rect(ctx, wall.edge, [UNITS - EDGE, 0, EDGE, EDGE]);
  if (bottomRight) rect(ctx, wall.edge, [UNITS - EDGE, FRONT, EDGE, UNITS - FRONT]);
  if (bottomLeft) rect(ctx, wall.edge, [0, FRONT, EDGE, UNITS - FRONT]);
}
