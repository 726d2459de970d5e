import type { StepContent } from '../picture.ts';
import { type Canvas2D, drawRotated, line, polygon, UNITS } from './shapes.ts';

/** They match the 🔴 and 🟢 of the text in every theme. A light and a dark outline tell them apart without colour. */
const OWN = { colour: '#f05055', edge: '#ffffff' };
const BETTER = { colour: '#4fdc80', edge: '#101010' };

/** One step of a way, as an arrow in the middle of a square sprite. A push has a thicker one. */
export function drawStep(ctx: Canvas2D, { direction, isPush, isBetter }: StepContent, size: number): void {
  const { colour, edge } = isBetter ? BETTER : OWN;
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
