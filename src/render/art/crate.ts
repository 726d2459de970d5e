import type { Mark } from '../scene.ts';
import type { CrateColours, Theme } from '../themes.ts';
import { type Canvas2D, circle, line, MIDDLE, rect } from './shapes.ts';

/** The height of the middle of a crate's lid, where its letter goes. */
export const LID = 14.6;

export function crateColours({ colours: { crates } }: Theme, isPlaced: boolean, mark?: Mark): CrateColours {
  if (mark) return mark === 'dead' ? crates.dead : crates.hint;
  return isPlaced ? crates.placed : crates.loose;
}

function drawSquare(ctx: Canvas2D, { edge, side, rim, face }: CrateColours): void {
  rect(ctx, edge, [2.4, 1.6, 27.2, 28.8], 3.5);
  rect(ctx, side, [4, 8, 24, 20.8], 2);
  rect(ctx, rim, [4, 3.2, 24, 22.4], 2);
  rect(ctx, face, [6.4, 5.6, 19.2, 17.6], 1);
  for (const x of [11.2, 20]) rect(ctx, edge, [x, 25.6, 0.8, 3.2]);
}

function drawRound(ctx: Canvas2D, { edge, side, rim, face }: CrateColours): void {
  rect(ctx, edge, [2.6, LID - 13.4, 26.8, 29.6], 13.4);
  circle(ctx, side, MIDDLE, LID + 2.8, 12);
  circle(ctx, rim, MIDDLE, LID, 12);
  circle(ctx, face, MIDDLE, LID, 10.2);
}

/** Marks differ in shape as well as colour, and leave the letter in view. */
function drawMark(ctx: Canvas2D, { edge }: CrateColours, mark: Mark): void {
  const [x, y] = [25.6, 25.6];
  circle(ctx, edge, x, y, 6.4);
  if (mark === 'dead') {
    circle(ctx, '#ffffff', x, y, 5.4);
    line(ctx, '#c4111d', 2, [x - 2.4, y - 2.4], [x + 2.4, y + 2.4]);
    line(ctx, '#c4111d', 2, [x + 2.4, y - 2.4], [x - 2.4, y + 2.4]);
  } else {
    circle(ctx, '#ffe14d', x, y - 1.4, 3.6);
    rect(ctx, '#ffe14d', [x - 1.8, y, 3.6, 2.6]);
    rect(ctx, '#ffffff', [x - 1.8, y + 3.2, 3.6, 1.6], 0.8);
  }
}

/** A crate is square, or round on a goal, so that colour is never the only difference. */
export function drawCrate(ctx: Canvas2D, theme: Theme, isPlaced: boolean, mark?: Mark): void {
  const colours = crateColours(theme, isPlaced, mark);
  (isPlaced ? drawRound : drawSquare)(ctx, colours);
  if (mark) drawMark(ctx, colours, mark);
}
