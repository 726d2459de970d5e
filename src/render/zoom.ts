// A part of a large board, drawn with larger squares.
import type { Level } from '../engine/types.ts';
import { MARGIN } from './board-picture.ts';
import type { Picture } from './picture.ts';

/** In squares. It has the shape of a board's picture, and its squares are about 22 px wide on a phone. */
const ZOOMED = { columns: 13, rows: 9 };
/** Zooming is offered where it makes the squares at least this much larger. */
const MIN_GAIN = 4 / 3;

export interface Viewport {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

export const canZoom = ({ width, height }: Level): boolean =>
  Math.max(width / ZOOMED.columns, height / ZOOMED.rows) >= MIN_GAIN;

function fitAxis(size: number, least: number, places: readonly number[]): [start: number, length: number] {
  const [low, high] = [Math.min(...places), Math.max(...places)];
  const length = Math.min(size, Math.max(least, high - low + 3));
  return [Math.max(0, Math.min(size - length, Math.round((low + high + 1 - length) / 2))), length];
}

/** The zoomed view centred on some squares. It grows if they do not fit. */
export function findViewport({ width, height }: Level, squares: readonly number[]): Viewport {
  const [left, columns] = fitAxis(
    width,
    ZOOMED.columns,
    squares.map((square) => square % width),
  );
  const [top, rows] = fitAxis(
    height,
    ZOOMED.rows,
    squares.map((square) => Math.floor(square / width)),
  );
  return { left, top, columns, rows };
}

/** Cuts a viewport out of a board's picture, whose squares are `size` pixels wide. */
export function cropBoard(picture: Picture, { left, top, columns, rows }: Viewport, size: number): Picture {
  const [right, bottom] = [MARGIN + columns * size, MARGIN + rows * size];
  const sprites = picture.sprites.flatMap((sprite) => {
    const [x, y] = [sprite.x - left * size, sprite.y - top * size];
    const isInside = x >= MARGIN && y >= MARGIN && x + sprite.width <= right && y + sprite.height <= bottom;
    return isInside ? { ...sprite, x, y } : [];
  });
  return { ...picture, width: right + MARGIN, height: bottom + MARGIN, sprites };
}
