import type { Theme } from '../themes.ts';
import { type Canvas2D, type Point, polygon, rect } from './shapes.ts';

export function drawPanel(ctx: Canvas2D, { colours }: Theme, width: number, height: number): void {
  rect(ctx, colours.card.base, [0, 0, width, height], 14);
}

/** A thumbnail's frame: a square window over a strip for its caption. */
export function drawCard(ctx: Canvas2D, theme: Theme, width: number, height: number): void {
  drawPanel(ctx, theme, width, height);
  rect(ctx, theme.colours.outside.base, [4, 4, width - 8, width - 8], 10);
}

export function drawStar(ctx: Canvas2D, { colours: { card } }: Theme, isEarned: boolean, size: number): void {
  const points = Array.from({ length: 10 }, (_, index): Point => {
    const [radius, angle] = [index % 2 === 0 ? size / 2 : size / 4 - 0.5, (index * Math.PI) / 5];
    return [size / 2 + radius * Math.sin(angle), size / 2 + 1 - radius * Math.cos(angle)];
  });
  polygon(ctx, isEarned ? card.star : card.noStar, ...points);
}
