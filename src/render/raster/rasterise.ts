import { type Bitmaps, CLEAR, type Picture, type Sprite } from '../picture.ts';

/** Four pixels at a time, which is how nearly all of a board is copied. */
function copyWords(
  stamp: Uint8Array,
  { x, y, width, height }: Sprite,
  to: Uint32Array,
  stride: number,
): void {
  const words = new Uint32Array(stamp.buffer);
  for (let row = 0, from = 0; row < height; row++) {
    let at = ((y + row) * stride + x) >> 2;
    for (const end = from + (width >> 2); from < end; ) to[at++] = words[from++] as number;
  }
}

function copyPixels(
  stamp: Uint8Array,
  { x, y, width, height }: Sprite,
  to: Uint8Array,
  stride: number,
): void {
  for (let row = 0, from = 0; row < height; row++) {
    let at = (y + row) * stride + x;
    for (const end = from + width; from < end; from++, at++)
      if (stamp[from] !== CLEAR) to[at] = stamp[from] as number;
  }
}

/** Writes a picture, row by row, as indices into the stamps' colours. `pixels` has exactly its size. */
export function rasterise({ width, sprites }: Picture, { byKey }: Bitmaps, pixels: Uint8Array): void {
  const words = new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length >> 2);
  pixels.fill(0);
  for (const sprite of sprites) {
    const stamp = byKey.get(sprite.key) as Uint8Array;
    if (sprite.paper === undefined && (sprite.x | sprite.width) % 4 === 0)
      copyWords(stamp, sprite, words, width);
    else copyPixels(stamp, sprite, pixels, width);
  }
}
