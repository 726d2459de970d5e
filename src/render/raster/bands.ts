// A PNG's pixel data, compressed in horizontal bands. A press changes one or two rows of tiles, and the
// other bands come from a cache.
import { constants, deflateRawSync } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import type { Picture, Sprite } from '../picture.ts';
import { loadBitmaps } from './atlas.ts';
import { rasterise } from './rasterise.ts';

const NO_FILTER = 0;
/** Higher levels take three times as long, to save a third of a few kilobytes. */
const COMPRESSION = 3;
const MIN_BAND_HEIGHT = 16;
/** About 500 boards. */
const CACHE_BYTES = 6 * 2 ** 20;
const ENTRY_OVERHEAD = 200;

const ZLIB_HEADER = Uint8Array.of(0x78, 0x5e);
const EMPTY_LAST_BLOCK = Uint8Array.of(0x03, 0x00);
const ADLER_MODULUS = 65_521;
/** The sums stay within 31 bits for this many bytes. */
const ADLER_RUN = 2048;

interface Band {
  /** Deflate blocks that end on a byte and refer to nothing before them, so bands can be joined. */
  readonly blocks: Uint8Array;
  readonly length: number;
  /** The two sums of Adler-32, each begun at 0. */
  readonly sums: readonly [number, number];
}

const cache = new LRUCache<string, Band>({
  maxSize: CACHE_BYTES,
  sizeCalculation: ({ blocks }, key) => blocks.length + key.length + ENTRY_OVERHEAD,
});

// One buffer is reused: a buffer per band would allocate faster than the garbage collector frees.
let buffer = Buffer.alloc(0);

function sumBytes(bytes: Uint8Array): [number, number] {
  let [low, high] = [0, 0];
  for (let at = 0; at < bytes.length; ) {
    for (const end = Math.min(bytes.length, at + ADLER_RUN); at < end; at++) {
      low += bytes[at] as number;
      high += low;
    }
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
  }
  return [low, high];
}

function compressBand(picture: Picture, sprites: readonly Sprite[], top: number, height: number): Band {
  const { width, theme } = picture;
  const length = (width + 1) * height;
  if (buffer.length < length) buffer = Buffer.alloc(length);
  rasterise({ ...picture, sprites }, loadBitmaps(theme, sprites), buffer.subarray(0, width * height), top);
  // Shifts each row, last first, to make room for its filter byte.
  for (let row = height - 1; row >= 0; row--) {
    buffer.copyWithin(row * (width + 1) + 1, row * width, (row + 1) * width);
    buffer[row * (width + 1)] = NO_FILTER;
  }
  const rows = buffer.subarray(0, length);
  const blocks = deflateRawSync(rows, {
    level: COMPRESSION,
    finishFlush: constants.Z_SYNC_FLUSH,
    chunkSize: 4096,
  });
  // The copy frees the rest of zlib's output buffer.
  return { blocks: new Uint8Array(blocks), length, sums: sumBytes(rows) };
}

/** A band begins where a row of tiles does. Sprites come row by row, or else the bands are merely taller. */
function findBandTops({ sprites }: Picture): number[] {
  const tops = [0];
  for (const { y, background } of sprites)
    if (background === undefined && y >= (tops.at(-1) as number) + MIN_BAND_HEIGHT) tops.push(y);
  return tops;
}

function loadBands(picture: Picture): Band[] {
  const tops = findBandTops(picture);
  return tops.map((top, at) => {
    const bottom = tops[at + 1] ?? picture.height;
    const sprites = picture.sprites.filter(({ y, height }) => y < bottom && y + height > top);
    const parts: (string | number)[] = [picture.theme.name, picture.width, bottom - top];
    for (const { key, x, y } of sprites) parts.push(key, x, y - top);
    const key = parts.join();
    let band = cache.get(key);
    if (!band) {
      band = compressBand(picture, sprites, top, bottom - top);
      cache.set(key, band);
    }
    return band;
  });
}

/** The parts of a zlib stream of the picture's rows. */
export function compressPicture(picture: Picture): Uint8Array[] {
  const bands = loadBands(picture);
  let [low, high] = [1, 0];
  for (const { length, sums } of bands) {
    high = (high + low * length + sums[1]) % ADLER_MODULUS;
    low = (low + sums[0]) % ADLER_MODULUS;
  }
  const checksum = Uint8Array.of(high >> 8, high, low >> 8, low);
  return [ZLIB_HEADER, ...bands.map(({ blocks }) => blocks), EMPTY_LAST_BLOCK, checksum];
}
