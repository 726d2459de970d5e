import { type Bitmaps, type Picture, TRANSPARENT } from '../picture.ts';

/** Where a sprite's rows go: `rows` of them, from the offset `from` in its bitmap to the offset `at`. */
interface Placement {
  readonly from: number;
  readonly at: number;
  readonly rows: number;
  readonly width: number;
  readonly stride: number;
}

/** Copies four pixels at a time. Nearly all of a board takes this path. */
function copyWords(bitmap: Uint8Array, to: Uint32Array, { from, at, rows, width, stride }: Placement): void {
  const words = new Uint32Array(bitmap.buffer);
  for (let row = 0, source = from >> 2; row < rows; row++) {
    let target = (at + row * stride) >> 2;
    for (const end = source + (width >> 2); source < end; ) to[target++] = words[source++] as number;
  }
}

function copyPixels(bitmap: Uint8Array, to: Uint8Array, { from, at, rows, width, stride }: Placement): void {
  for (let row = 0, source = from; row < rows; row++) {
    let target = at + row * stride;
    for (const end = source + width; source < end; source++, target++)
      if (bitmap[source] !== TRANSPARENT) to[target] = bitmap[source] as number;
  }
}

/** Writes a picture as palette indices, from row `top` on, for as many whole rows as `pixels` holds. */
export function rasterise(
  { width: stride, sprites }: Picture,
  { byKey }: Bitmaps,
  pixels: Uint8Array,
  top = 0,
): void {
  const words = new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length >> 2);
  const bottom = top + pixels.length / stride;
  pixels.fill(0);
  for (const { key, x, y, width, height, background } of sprites) {
    const bitmap = byKey.get(key) as Uint8Array;
    const first = Math.max(y, top);
    const rows = Math.min(y + height, bottom) - first;
    const placement = { from: (first - y) * width, at: (first - top) * stride + x, rows, width, stride };
    if (background === undefined && (x | width) % 4 === 0) copyWords(bitmap, words, placement);
    else copyPixels(bitmap, pixels, placement);
  }
}
