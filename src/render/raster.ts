import { Atlas, CLEAR } from './atlas.ts';
import { colourOf } from './palette.ts';
import type { Picture, Sprite } from './picture.ts';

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

/** Writes a picture, row by row, as indices into its theme's palette. `pixels` has exactly its size. */
export function rasterise({ theme, width, sprites }: Picture, pixels: Uint8Array): void {
  const atlas = Atlas.of(theme);
  const words = new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length >> 2);
  pixels.fill(atlas.palette.indexOf(colourOf(theme.colours.outside.base)));
  for (const sprite of sprites) {
    const stamp = atlas.stampOf(sprite);
    if (sprite.paper === undefined && (sprite.x | sprite.width) % 4 === 0)
      copyWords(stamp, sprite, words, width);
    else copyPixels(stamp, sprite, pixels, width);
  }
}
