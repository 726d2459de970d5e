import { DIRECTIONS } from '../../engine/grid.ts';
import type { Direction } from '../../engine/types.ts';
import type { Theme } from '../themes.ts';
import {
  type Canvas2D,
  circle,
  drawRotated,
  FULL_TILE,
  line,
  MIDDLE,
  polygon,
  rect,
  UNITS,
} from './shapes.ts';

const LIT_CORNERS = [0, 2, 8, 6];

export interface Floor {
  readonly isOdd: boolean;
  readonly isGoal: boolean;
  /** Whether a free goal leaves room in its ring for a number. */
  readonly isNumbered: boolean;
  /** Whether a wall stands above it, and to its left. Light comes from the top left. */
  readonly shaded: readonly [above: boolean, left: boolean];
  /** Whether the board is seen so small that fine lines vanish. */
  readonly isTiny: boolean;
  /** Its index, 0 to 8, in the 3×3 spotlight around the player. */
  readonly lit: number | undefined;
  /** The direction of the last push, if it crossed this square. */
  readonly lastRun: Direction | undefined;
}

/** `variant`, from 0 to 3, keeps a pattern from looking like a grid. */
export function drawOutside(ctx: Canvas2D, { style, colours }: Theme, variant: number): void {
  const { base, pattern } = colours.outside;
  rect(ctx, base, FULL_TILE);
  if (style === 'brick') {
    polygon(ctx, pattern, [16, 13], [19, 16], [16, 19], [13, 16]);
  } else if (style === 'space') {
    if (variant > 0) circle(ctx, pattern, 9 * variant - 2, ((variant * 13) % 24) + 4, 0.4 + variant * 0.25);
  } else {
    polygon(ctx, pattern, [0, 30], [30, 0], [32, 0], [32, 2], [2, 32], [0, 32]);
    polygon(ctx, pattern, [0, 0], [2, 0], [0, 2]);
    polygon(ctx, pattern, [32, 32], [30, 32], [32, 30]);
  }
}

/** The goal's corner marks stay visible around whatever stands on it. */
function drawGoal(
  ctx: Canvas2D,
  { colours: { goal } }: Theme,
  { isTiny, isNumbered }: Floor,
  isEmpty: boolean,
): void {
  if (isEmpty && isTiny) {
    circle(ctx, goal.mark, MIDDLE, MIDDLE, 14);
    circle(ctx, goal.wash, MIDDLE, MIDDLE, isNumbered ? 10.5 : 6);
    return;
  }
  for (const direction of DIRECTIONS) {
    drawRotated(ctx, direction, () => line(ctx, goal.mark, 2.6, [7.5, -13.6], [13.6, -13.6], [13.6, -7.5]));
  }
  if (!isEmpty) return;
  circle(ctx, goal.mark, MIDDLE, MIDDLE, isNumbered ? 11.6 : 8);
  circle(ctx, goal.wash, MIDDLE, MIDDLE, isNumbered ? 9.6 : 5.4);
  if (!isNumbered) circle(ctx, goal.mark, MIDDLE, MIDDLE, 3.2);
}

export function drawFloor(ctx: Canvas2D, theme: Theme, floor: Floor, isEmpty: boolean): void {
  const { colours } = theme;
  const { isOdd, isGoal, lit, lastRun } = floor;
  const [above, left] = floor.shaded;
  rect(ctx, isOdd ? colours.floor.odd : colours.floor.even, FULL_TILE);
  const litRadii = LIT_CORNERS.map((place) => (place === lit ? UNITS : 0));
  if (lastRun) rect(ctx, colours.lastRun.wash, FULL_TILE);
  else if (lit !== undefined) rect(ctx, colours.floor.lit, FULL_TILE, litRadii);
  else if (isGoal) rect(ctx, colours.goal.wash, [2, 2, 28, 28], 2);
  if (above) rect(ctx, colours.floor.shadow, [0, 0, UNITS, 4]);
  if (left) rect(ctx, colours.floor.shadow, above ? [0, 4, 4, UNITS - 4] : [0, 0, 4, UNITS]);

  if (isGoal) drawGoal(ctx, theme, floor, isEmpty);
  else if (lastRun && isEmpty)
    drawRotated(ctx, lastRun, () => line(ctx, colours.lastRun.mark, 2.6, [-2.5, -5], [2.5, 0], [-2.5, 5]));
}

/** Draws on the square that a hinted box goes to. The arrow is short if the player is there. */
export function drawHintArrow(ctx: Canvas2D, theme: Theme, direction: Direction, isEmpty: boolean): void {
  const { face, ink } = theme.colours.crates.hint;
  const [tip, back, half] = isEmpty ? [9, -3, 11] : [-4, -13, 8];
  const head = [
    [back, -half],
    [tip, 0],
    [back, half],
  ] as const;
  drawRotated(ctx, direction, () => {
    line(ctx, ink, 3.6, ...head, head[0]);
    rect(ctx, ink, [-16, -5.6, 16 + back, 11.2]);
    polygon(ctx, face, ...head);
    rect(ctx, face, [-16, -3.8, 17 + back, 7.6]);
  });
}
