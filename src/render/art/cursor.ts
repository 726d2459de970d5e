import type { Theme } from '../themes.ts';
import { type Canvas2D, line, UNITS } from './shapes.ts';

/** A light frame with dark edges, which shows on wall and floor alike. */
export function drawCursor(ctx: Canvas2D, { colours: { crates } }: Theme): void {
  const [near, far] = [3.5, UNITS - 3.5];
  for (const [colour, width] of [
    ['#000000', 7],
    [crates.hint.face, 4],
    ['#ffffff', 1.6],
  ] as const)
    line(ctx, colour, width, [near, near], [far, near], [far, far], [near, far], [near, near]);
}
