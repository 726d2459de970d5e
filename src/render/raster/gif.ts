import { GifWriter } from 'omggif';
import { type Bitmaps, CLEAR, type Picture } from '../picture.ts';
import { rasterise } from './rasterise.ts';

export interface GifFrame {
  readonly picture: Picture;
  /** In hundredths of a second. */
  readonly delay: number;
}

interface GifLimits {
  readonly bytes: number;
  /** The most pixels to compress over all frames, which bounds the time. */
  readonly pixels: number;
}

interface Patch {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

const KEEP_FRAME = 1;
const FOR_EVER = 0;

/** The rectangle in which two frames differ, clear wherever they agree. */
function patchBetween(before: Uint8Array, after: Uint8Array, stride: number): Patch {
  const [old, next] = [new Uint32Array(before.buffer), new Uint32Array(after.buffer)];
  const words = stride / 4;
  let [left, right, top, bottom] = [words, 0, -1, 0];
  for (let at = 0; at < next.length; at++) {
    if (old[at] === next[at]) continue;
    bottom = Math.floor(at / words);
    if (top < 0) top = bottom;
    left = Math.min(left, at % words);
    right = Math.max(right, at % words);
  }
  if (top < 0) return { x: 0, y: 0, width: 1, height: 1, pixels: Uint8Array.of(CLEAR) };

  const [x, width, height] = [left * 4, (right - left + 1) * 4, bottom - top + 1];
  const pixels = new Uint8Array(width * height);
  for (let row = 0, to = 0; row < height; row++) {
    for (let at = (top + row) * stride + x, end = at + width; at < end; at++)
      pixels[to++] = before[at] === after[at] ? CLEAR : (after[at] as number);
  }
  return { x, y: top, width, height, pixels };
}

/** A looping GIF of pictures of one size and theme, or how many of them fitted within the limits. */
export function drawGif(
  frames: Iterable<GifFrame>,
  { width, height }: Picture,
  stamps: Bitmaps,
  limits: GifLimits,
): { gif: Buffer } | { fitted: number } {
  // The writer counts on past the buffer's end, and what it writes there is dropped.
  const output = Buffer.allocUnsafe(limits.bytes);
  const palette = [...stamps.colours, 0];
  const writer = new GifWriter(output, width, height, { palette, loop: FOR_EVER });
  let [before, after] = [new Uint8Array(width * height).fill(CLEAR), new Uint8Array(width * height)];
  let [compressed, fitted] = [0, 0];

  for (const { picture, delay } of frames) {
    rasterise(picture, stamps, after);
    const patch = patchBetween(before, after, width);
    compressed += patch.pixels.length;
    if (compressed > limits.pixels) return { fitted };
    // The declared type asks for an array, and the writer takes any list of numbers.
    const pixels = patch.pixels as unknown as number[];
    const options = { delay, disposal: KEEP_FRAME, transparent: CLEAR };
    if (writer.addFrame(patch.x, patch.y, patch.width, patch.height, pixels, options) >= output.length)
      return { fitted };
    [before, after] = [after, before];
    fitted++;
  }
  return { gif: Buffer.from(output.subarray(0, writer.end())) };
}
