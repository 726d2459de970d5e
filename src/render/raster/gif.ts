import { GifWriter } from 'omggif';
import { type Bitmaps, type Picture, TRANSPARENT } from '../picture.ts';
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
const LOOP_FOREVER = 0;

/** The rectangle in which two frames differ, transparent wherever they agree. */
function diffFrames(before: Uint8Array, after: Uint8Array, stride: number): Patch {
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
  if (top < 0) return { x: 0, y: 0, width: 1, height: 1, pixels: Uint8Array.of(TRANSPARENT) };

  const [x, width, height] = [left * 4, (right - left + 1) * 4, bottom - top + 1];
  const pixels = new Uint8Array(width * height);
  for (let row = 0, to = 0; row < height; row++) {
    for (let at = (top + row) * stride + x, end = at + width; at < end; at++)
      pixels[to++] = before[at] === after[at] ? TRANSPARENT : (after[at] as number);
  }
  return { x, y: top, width, height, pixels };
}

/** Encodes pictures of one size and theme as a looping GIF, or returns how many fitted the limits. */
export function drawGif(
  frames: Iterable<GifFrame>,
  { width, height }: Picture,
  bitmaps: Bitmaps,
  limits: GifLimits,
): { gif: Buffer } | { fitted: number } {
  // Past the buffer's end, the writer keeps counting but its output is dropped.
  const output = Buffer.allocUnsafe(limits.bytes);
  const palette = [...bitmaps.colours, 0];
  const writer = new GifWriter(output, width, height, { palette, loop: LOOP_FOREVER });
  let [before, after] = [new Uint8Array(width * height).fill(TRANSPARENT), new Uint8Array(width * height)];
  let [compressed, fitted] = [0, 0];

  for (const { picture, delay } of frames) {
    rasterise(picture, bitmaps, after);
    const patch = diffFrames(before, after, width);
    compressed += patch.pixels.length;
    if (compressed > limits.pixels) return { fitted };
    // The declared type is an array, but the writer accepts typed arrays too.
    const pixels = patch.pixels as unknown as number[];
    const options = { delay, disposal: KEEP_FRAME, transparent: TRANSPARENT };
    if (writer.addFrame(patch.x, patch.y, patch.width, patch.height, pixels, options) >= output.length)
      return { fitted };
    [before, after] = [after, before];
    fitted++;
  }
  return { gif: Buffer.from(output.subarray(0, writer.end())) };
}
