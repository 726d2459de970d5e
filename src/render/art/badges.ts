import type { Badge } from '../picture.ts';
import type { Colours, Theme } from '../themes.ts';
import { drawStar } from './card.ts';
import { type Canvas2D, line, MIDDLE, rect, UNITS } from './shapes.ts';

function drawPodium(ctx: Canvas2D, { card }: Colours): void {
  rect(ctx, card.ink, [1, 14, 9, 16], [2, 2, 0, 0]);
  rect(ctx, card.star, [11.5, 4, 9, 26], [2, 2, 0, 0]);
  rect(ctx, card.ink, [22, 20, 9, 10], [2, 2, 0, 0]);
}

function drawCup(ctx: Canvas2D, { card }: Colours): void {
  for (const side of [-1, 1]) {
    const x = (offset: number): number => MIDDLE + side * offset;
    line(ctx, card.star, 2.2, [x(8), 6], [x(13.5), 6], [x(12), 13], [x(7), 16]);
  }
  rect(ctx, card.star, [7.5, 2, 17, 19], [1, 1, 8.5, 8.5]);
  rect(ctx, card.star, [14, 20, 4, 6]);
  rect(ctx, card.ink, [8.5, 25.5, 15, 4.5], 1.5);
}

function drawFlame(ctx: Canvas2D, colour: string, scale: number): void {
  ctx.save();
  ctx.translate(MIDDLE, 31);
  ctx.scale(scale, scale);
  ctx.fillStyle = colour;
  ctx.beginPath();
  ctx.moveTo(0, 0);
  ctx.bezierCurveTo(-13, 0, -14, -13, -7, -21);
  ctx.bezierCurveTo(-7, -18, -6, -17, -4.5, -16);
  ctx.bezierCurveTo(-5, -23, -2, -27, 3, -30);
  ctx.bezierCurveTo(2, -22, 11, -19, 11, -10);
  ctx.bezierCurveTo(11, -4, 7, 0, 0, 0);
  ctx.fill();
  ctx.restore();
}

export function drawBadge(ctx: Canvas2D, theme: Theme, badge: Badge, size: number): void {
  const { colours } = theme;
  ctx.scale(size / UNITS, size / UNITS);
  if (badge === 'stars') drawStar(ctx, theme, true, UNITS);
  else if (badge === 'rank') drawPodium(ctx, colours);
  else if (badge === 'records') drawCup(ctx, colours);
  else {
    drawFlame(ctx, colours.crates.loose.rim, 1);
    drawFlame(ctx, colours.card.ink, 0.45);
  }
}

/** A level's stars as three pips, lit from the bottom. */
export function drawGauge(ctx: Canvas2D, theme: Theme, stars: number, width: number, height: number): void {
  const { card } = theme.colours;
  const pitch = Math.floor((height + 2) / 3);
  for (let pip = 0; pip < 3; pip++)
    rect(ctx, pip < stars ? card.star : card.noStar, [0, (2 - pip) * pitch, width, pitch - 2], 2);
}
