import { type Bitmaps, type Picture, type Sprite, TRANSPARENT } from '../picture.ts';

/** Copies four pixels at a time. Nearly all of a board takes this path. */
function copyWords(bitmap: Uint8Array, sprite: Sprite, to: Uint32Array, stride: number): void {
  const { x, y, width, height } = sprite;
  const words = new Uint32Array(bitmap.buffer);
  for (let row = 0, from = 0; row < height; row++) {
    let at = ((y + row) * stride + x) >> 2;
    for (const end = from + (width >> 2); from < end; ) to[at++] = words[from++] as number;
  }
}

function copyPixels(bitmap: Uint8Array, sprite: Sprite, to: Uint8Array, stride: number): void {
  const { x, y, width, height } = sprite;
  for (let row = 0, from = 0; row < height; row++) {
    let at = (y + row) * stride + x;
    for (const end = from + width; from < end; from++, at++)
      if (bitmap[from] !== TRANSPARENT) to[at] = bitmap[from] as number;
  }
}

/** Writes a picture as palette indices, row by row. `pixels` must have exactly its size. */
export function rasterise({ width, sprites }: Picture, { byKey }: Bitmaps, pixels: Uint8Array): void {
  const words = new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length >> 2);
  pixels.fill(0);
  for (const sprite of sprites) {
    const bitmap = byKey.get(sprite.key) as Uint8Array;
    if (sprite.background === undefined && (sprite.x | sprite.width) % 4 === 0)
      copyWords(bitmap, sprite, words, width);
    else copyPixels(bitmap, sprite, pixels, width);
  }
}
