import type { Direction } from '../../engine/types.ts';
import type { Colours, Theme } from '../themes.ts';
import { type Canvas2D, circle, line, MIDDLE, type Rectangle, rect, UNITS } from './shapes.ts';

/** Facing left is drawn as a mirror image. */
type PlayerView = 'front' | 'back' | 'side';
type PlayerColours = Colours['player'];

const OUTLINE = 1.3;

function outlined(
  ctx: Canvas2D,
  { edge }: PlayerColours,
  colour: string,
  area: Rectangle,
  radius: number | number[],
): void {
  const [x, y, width, height] = area;
  const wider = typeof radius === 'number' ? radius + OUTLINE : radius.map((each) => each + OUTLINE);
  rect(ctx, edge, [x - OUTLINE, y - OUTLINE, width + 2 * OUTLINE, height + 2 * OUTLINE], wider);
  rect(ctx, colour, area, radius);
}

function drawBody(ctx: Canvas2D, look: PlayerColours, view: PlayerView, hands: string): void {
  for (const x of view === 'side' ? [9.5, 17] : [11, 17]) outlined(ctx, look, look.suit, [x, 26, 4, 4], 1.2);
  outlined(ctx, look, look.suit, [10, 19, 12, 8.4], 3);
  const places = { front: [6, 22], back: [4, 24], side: [23.5] }[view];
  for (const x of places) outlined(ctx, look, hands, [x, view === 'back' ? 16.5 : 21.5, 4, 4], 2);
}

function drawCapAndFace(ctx: Canvas2D, look: PlayerColours, view: PlayerView): void {
  const { edge, skin, hair, hat, brim } = look;
  outlined(ctx, look, view === 'back' ? hair : skin, [6.5, 3.5, 19, 18], 8.5);
  if (view === 'side') rect(ctx, hair, [6.5, 10, 5.5, 8], [0, 0, 2, 5]);
  if (view === 'back') outlined(ctx, look, brim, [10, 1.4, 12, 5], 2.5);
  outlined(ctx, look, hat, view === 'back' ? [6.5, 4, 19, 10] : [6.5, 2.2, 19, 7.6], [7.5, 7.5, 0, 0]);
  if (view === 'back') return;

  outlined(ctx, look, brim, view === 'side' ? [16, 8, 14, 2.4] : [8, 8.4, 16, 2.4], 1.2);
  for (const x of view === 'side' ? [17, 22.4] : [12.2, 19.8])
    rect(ctx, edge, [x - 1.3, 13.2, 2.6, 3.8], 1.3);
  const mouth = view === 'side' ? 19.4 : MIDDLE;
  line(ctx, edge, 1, [mouth - 1.8, 18.4], [mouth, 19.2], [mouth + 1.8, 18.4]);
}

function drawHelmet(ctx: Canvas2D, look: PlayerColours, view: PlayerView): void {
  const { skin, hair, hat, brim } = look;
  outlined(ctx, look, hat, [6, 2.2, 20, 19], 9);
  if (view === 'back') {
    rect(ctx, hair, [14.4, 2.2, 3.2, 13]);
    outlined(ctx, look, hair, [10.5, 16.5, 11, 9], 2);
    rect(ctx, brim, [14.6, 18, 2.8, 6], 1.4);
    return;
  }
  const x = view === 'side' ? 14 : 8.6;
  rect(ctx, skin, [x, 7, view === 'side' ? 12.6 : 14.8, 10.4], 4.6);
  if (view === 'side') circle(ctx, hair, 10, 12.4, 2.4);
  for (const eye of view === 'side' ? [18.6, 23.2] : [13, 19])
    rect(ctx, brim, [eye - 1.2, 10, 2.4, 4.4], 1.2);
}

export function drawPlayer(ctx: Canvas2D, { style, colours }: Theme, facing: Direction): void {
  const look = colours.player;
  const view = facing === 'd' ? 'front' : facing === 'u' ? 'back' : 'side';
  ctx.save();
  if (facing === 'l') ctx.transform(-1, 0, 0, 1, UNITS, 0);
  drawBody(ctx, look, view, style === 'space' ? look.hat : look.skin);
  (style === 'space' ? drawHelmet : drawCapAndFace)(ctx, look, view);
  ctx.restore();
}
