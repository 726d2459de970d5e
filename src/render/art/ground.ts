import { DIRECTIONS } from '../../engine/grid.ts';
import type { Direction } from '../../engine/types.ts';
import type { Theme } from '../themes.ts';
import { block, type Canvas2D, disc, line, MIDDLE, pointing, polygon, UNITS, WHOLE } from './shapes.ts';

const LIT_CORNERS = [0, 2, 8, 6];

export interface Floor {
  readonly isOdd: boolean;
  readonly isGoal: boolean;
  /** Whether a wall stands above it, and to its left. Light comes from the top left. */
  readonly shaded: readonly [above: boolean, left: boolean];
  /** Whether the board is seen so small that fine lines vanish. */
  readonly isTiny: boolean;
  /** Its place, from 0 to 8, among the nine squares that are lit to show where the player is. */
  readonly lit: number | undefined;
  /** The way that the last push went, if it crossed this square. */
  readonly lastRun: Direction | undefined;
}

/** `variant`, from 0 to 3, keeps a pattern from looking like a grid. */
export function drawOutside(context: Canvas2D, { style, colours }: Theme, variant: number): void {
  const { base, pattern } = colours.outside;
  block(context, base, WHOLE);
  if (style === 'brick') {
    polygon(context, pattern, [16, 13], [19, 16], [16, 19], [13, 16]);
  } else if (style === 'space') {
    if (variant > 0) disc(context, pattern, 9 * variant - 2, ((variant * 13) % 24) + 4, 0.4 + variant * 0.25);
  } else {
    polygon(context, pattern, [0, 30], [30, 0], [32, 0], [32, 2], [2, 32], [0, 32]);
    polygon(context, pattern, [0, 0], [2, 0], [0, 2]);
    polygon(context, pattern, [32, 32], [30, 32], [32, 30]);
  }
}

/** Its corners stay in view around whatever stands on it. */
function drawGoal(context: Canvas2D, { colours: { goal } }: Theme, isBare: boolean, isTiny: boolean): void {
  if (isBare && isTiny) {
    disc(context, goal.mark, MIDDLE, MIDDLE, 14);
    disc(context, goal.wash, MIDDLE, MIDDLE, 6);
    return;
  }
  for (const direction of DIRECTIONS) {
    pointing(context, direction, () =>
      line(context, goal.mark, 2.6, [7.5, -13.6], [13.6, -13.6], [13.6, -7.5]),
    );
  }
  if (!isBare) return;
  disc(context, goal.mark, MIDDLE, MIDDLE, 8);
  disc(context, goal.wash, MIDDLE, MIDDLE, 5.4);
  disc(context, goal.mark, MIDDLE, MIDDLE, 3.2);
}

export function drawFloor(context: Canvas2D, theme: Theme, floor: Floor, isBare: boolean): void {
  const { colours } = theme;
  const { isOdd, isGoal, isTiny, lit, lastRun } = floor;
  const [above, left] = floor.shaded;
  block(context, isOdd ? colours.floor.odd : colours.floor.even, WHOLE);
  if (lastRun) block(context, colours.lastRun.wash, WHOLE);
  else if (lit !== undefined)
    block(
      context,
      colours.floor.lit,
      WHOLE,
      LIT_CORNERS.map((place) => (place === lit ? UNITS : 0)),
    );
  else if (isGoal) block(context, colours.goal.wash, [2, 2, 28, 28], 2);
  if (above) block(context, colours.floor.shadow, [0, 0, UNITS, 4]);
  if (left) block(context, colours.floor.shadow, above ? [0, 4, 4, UNITS - 4] : [0, 0, 4, UNITS]);

  if (isGoal) drawGoal(context, theme, isBare, isTiny);
  else if (lastRun && isBare)
    pointing(context, lastRun, () =>
      line(context, colours.lastRun.mark, 2.6, [-2.5, -5], [2.5, 0], [-2.5, 5]),
    );
}

/** On the square that a hinted box goes to. It starts at the box, and is short if the player is there. */
export function drawHintArrow(context: Canvas2D, { colours }: Theme, way: Direction, isBare: boolean): void {
  const { face, ink } = colours.crates.hint;
  const [tip, back, half] = isBare ? [9, -3, 11] : [-4, -13, 8];
  const head = [
    [back, -half],
    [tip, 0],
    [back, half],
  ] as const;
  pointing(context, way, () => {
    line(context, ink, 3.6, ...head, head[0]);
    block(context, ink, [-16, -5.6, 16 + back, 11.2]);
    polygon(context, face, ...head);
    block(context, face, [-16, -3.8, 17 + back, 7.6]);
  });
}
