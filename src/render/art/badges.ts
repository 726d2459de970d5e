import type { Badge } from '../picture.ts';
import type { Colours, Theme } from '../themes.ts';
import { drawStar } from './card.ts';
import { block, type Canvas2D, line, MIDDLE, UNITS } from './shapes.ts';

function podium(context: Canvas2D, { card }: Colours): void {
  block(context, card.ink, [1, 14, 9, 16], [2, 2, 0, 0]);
  block(context, card.star, [11.5, 4, 9, 26], [2, 2, 0, 0]);
  block(context, card.ink, [22, 20, 9, 10], [2, 2, 0, 0]);
}

function cup(context: Canvas2D, { card }: Colours): void {
  for (const side of [-1, 1])
    line(
      context,
      card.star,
      2.2,
      [MIDDLE + side * 8, 6],
      [MIDDLE + side * 13.5, 6],
      [MIDDLE + side * 12, 13],
      [MIDDLE + side * 7, 16],
    );
  block(context, card.star, [7.5, 2, 17, 19], [1, 1, 8.5, 8.5]);
  block(context, card.star, [14, 20, 4, 6]);
  block(context, card.ink, [8.5, 25.5, 15, 4.5], 1.5);
}

function flame(context: Canvas2D, colour: string, scale: number): void {
  context.save();
  context.translate(MIDDLE, 31);
  context.scale(scale, scale);
  context.fillStyle = colour;
  context.beginPath();
  context.moveTo(0, 0);
  context.bezierCurveTo(-13, 0, -14, -13, -7, -21);
  context.bezierCurveTo(-7, -18, -6, -17, -4.5, -16);
  context.bezierCurveTo(-5, -23, -2, -27, 3, -30);
  context.bezierCurveTo(2, -22, 11, -19, 11, -10);
  context.bezierCurveTo(11, -4, 7, 0, 0, 0);
  context.fill();
  context.restore();
}

export function drawBadge(context: Canvas2D, theme: Theme, badge: Badge, size: number): void {
  const { colours } = theme;
  context.scale(size / UNITS, size / UNITS);
  if (badge === 'stars') drawStar(context, theme, true, UNITS);
  else if (badge === 'rank') podium(context, colours);
  else if (badge === 'records') cup(context, colours);
  else {
    flame(context, colours.crates.loose.rim, 1);
    flame(context, colours.card.ink, 0.45);
  }
}

/** A level's stars as three pips, lit from the bottom. */
export function drawGauge(
  context: Canvas2D,
  { colours: { card } }: Theme,
  stars: number,
  width: number,
  height: number,
): void {
  const pitch = Math.floor((height + 2) / 3);
  for (let pip = 0; pip < 3; pip++)
    block(context, pip < stars ? card.star : card.noStar, [0, (2 - pip) * pitch, width, pitch - 2], 2);
}
