import type { Mark } from '../scene.ts';
import type { Paintwork, Theme } from '../themes.ts';
import { block, type Canvas2D, disc, line, MIDDLE } from './shapes.ts';

/** The height of the middle of a crate's lid, where its letter goes. */
export const LID = 14.6;

export function paintworkOf({ colours: { crates } }: Theme, isPlaced: boolean, mark?: Mark): Paintwork {
  if (mark) return mark === 'dead' ? crates.dead : crates.hint;
  return isPlaced ? crates.placed : crates.loose;
}

function drawSquare(context: Canvas2D, { edge, side, rim, face }: Paintwork): void {
  block(context, edge, [2.4, 1.6, 27.2, 28.8], 3.5);
  block(context, side, [4, 8, 24, 20.8], 2);
  block(context, rim, [4, 3.2, 24, 22.4], 2);
  block(context, face, [6.4, 5.6, 19.2, 17.6], 1);
  for (const x of [11.2, 20]) block(context, edge, [x, 25.6, 0.8, 3.2]);
}

function drawRound(context: Canvas2D, { edge, side, rim, face }: Paintwork): void {
  block(context, edge, [2.6, LID - 13.4, 26.8, 29.6], 13.4);
  disc(context, side, MIDDLE, LID + 2.8, 12);
  disc(context, rim, MIDDLE, LID, 12);
  disc(context, face, MIDDLE, LID, 10.2);
}

/** Marks differ in shape as well as colour, and leave the letter in view. */
function drawMark(context: Canvas2D, { edge }: Paintwork, mark: Mark): void {
  const [x, y] = [25.6, 25.6];
  disc(context, edge, x, y, 6.4);
  if (mark === 'dead') {
    disc(context, '#ffffff', x, y, 5.4);
    line(context, '#c4111d', 2, [x - 2.4, y - 2.4], [x + 2.4, y + 2.4]);
    line(context, '#c4111d', 2, [x + 2.4, y - 2.4], [x - 2.4, y + 2.4]);
  } else {
    disc(context, '#ffe14d', x, y - 1.4, 3.6);
    block(context, '#ffe14d', [x - 1.8, y, 3.6, 2.6]);
    block(context, '#ffffff', [x - 1.8, y + 3.2, 3.6, 1.6], 0.8);
  }
}

/** Square off a goal and round on one, so that colour is never the only sign. */
export function drawCrate(context: Canvas2D, theme: Theme, isPlaced: boolean, mark?: Mark): void {
  const paintwork = paintworkOf(theme, isPlaced, mark);
  (isPlaced ? drawRound : drawSquare)(context, paintwork);
  if (mark) drawMark(context, paintwork, mark);
}
