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
const DEFAULT_CACHE_BYTES = 4 * 2 ** 20;
const ENTRY_OVERHEAD = 200;

const ZLIB_HEADER = '\x78\x5e';
const EMPTY_LAST_BLOCK = '\x03\x00';
const ADLER_MODULUS = 65_521;
/** The sums stay within 31 bits for this many bytes. */
const ADLER_RUN = 2048;

interface Band {
  /** Deflate blocks that end on a byte and refer to nothing before them, so bands can be joined. As Latin-1
   * text, which costs the garbage collector far less than a buffer. */
  readonly blocks: string;
  readonly length: number;
  /** The two sums of Adler-32, each begun at 0. */
  readonly sums: readonly [number, number];
}

const createCache = (maxSize: number): LRUCache<string, Band> =>
  new LRUCache({
    maxSize,
    sizeCalculation: ({ blocks }, key) => blocks.length + key.length + ENTRY_OVERHEAD,
  });

let cache = createCache(DEFAULT_CACHE_BYTES);

/** A board in play takes about 30 KB. */
export function resizeBandCache(bytes: number): void {
  if (bytes !== cache.maxSize) cache = createCache(bytes);
}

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
    memLevel: 6,
    finishFlush: constants.Z_SYNC_FLUSH,
    chunkSize: 4096,
  });
  return { blocks: blocks.toString('latin1'), length, sums: sumBytes(rows) };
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

/** A zlib stream of the picture's rows, as Latin-1 text. */
export function compressPicture(picture: Picture): string {
  const bands = loadBands(picture);
  let [low, high] = [1, 0];
  for (const { length, sums } of bands) {
    high = (high + low * length + sums[1]) % ADLER_MODULUS;
    low = (low + sums[0]) % ADLER_MODULUS;
  }
  const checksum = String.fromCharCode(high >> 8, high & 0xff, low >> 8, low & 0xff);
  return ZLIB_HEADER + bands.map(({ blocks }) => blocks).join('') + EMPTY_LAST_BLOCK + checksum;
}
