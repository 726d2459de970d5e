import type { Theme } from '../themes.ts';
import { type Context, line, UNITS } from './shapes.ts';

/** A light frame with dark edges, which shows on wall and floor alike. */
export function drawCursor(context: Context, { colours: { crates } }: Theme): void {
  const [near, far] = [3, UNITS - 3];
  for (const [colour, width] of [
    ['#000000', 6],
    [crates.hint.face, 4.4],
    ['#ffffff', 1.8],
  ] as const)
    line(context, colour, width, [near, near], [far, near], [far, far], [near, far], [near, near]);
}
