import type { StepContent } from '../picture.ts';
import type { Theme } from '../themes.ts';
import { type Canvas2D, drawRotated, line, polygon, UNITS } from './shapes.ts';

/** The colour of each way's arrows. They differ in shape too: the player's own are outlined in white. */
const stepColour = ({ colours: { crates } }: Theme, isBetter: boolean): string =>
  isBetter ? crates.placed.rim : crates.dead.rim;

/** One step of a way, as an arrow in the middle of a square sprite. A push has a thicker one. */
export function drawStep(
  ctx: Canvas2D,
  theme: Theme,
  { direction, isPush, isBetter }: StepContent,
  size: number,
): void {
  const [colour, edge] = [stepColour(theme, isBetter), isBetter ? '#101010' : '#ffffff'];
  const [shaft, half] = isPush ? [5.4, 6] : [2.8, 4.2];
  const head = [
    [3.5, -half],
    [10, 0],
    [3.5, half],
  ] as const;
  ctx.scale(size / UNITS, size / UNITS);
  drawRotated(ctx, direction, () => {
    line(ctx, edge, shaft + 1.8, [-9, 0], [4, 0]);
    line(ctx, edge, 1.8, ...head, head[0]);
    line(ctx, colour, shaft, [-9, 0], [4, 0]);
    polygon(ctx, colour, ...head);
  });
}
