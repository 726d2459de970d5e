// node-canvas can write an indexed PNG, but 4.0.0-rc3 leaks its copy of the palette each time, about
// 2 KB a frame. The format's four chunks are put around zlib's output here instead.
import { crc32, deflateSync } from 'node:zlib';
import type { Picture } from '../picture.ts';
import { loadBitmaps } from './atlas.ts';
import { rasterise } from './rasterise.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED = 3;
const NO_FILTER = 0;
/** Higher levels take three times as long, to save a third of a few kilobytes. */
const COMPRESSION = 3;

// One buffer serves every frame: a buffer per frame outruns the garbage collector.
let buffer = Buffer.alloc(0);

function word(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function bytesOf(colours: readonly number[]): Buffer {
  const bytes = Buffer.allocUnsafe(colours.length * 3);
  for (const [index, colour] of colours.entries()) bytes.writeUIntBE(colour, index * 3, 3);
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer[] {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return [word(body.length - type.length), body, word(crc32(body))];
}

export function drawPng(picture: Picture): Buffer {
  const { width, height, theme, sprites } = picture;
  const stamps = loadBitmaps(theme, sprites);
  const length = (width + 1) * height;
  if (buffer.length < length) buffer = Buffer.alloc(length);
  rasterise(picture, stamps, buffer.subarray(0, width * height));
  // From the last row up, each moves along to make room for the byte that names its filter.
  for (let row = height - 1; row >= 0; row--) {
    buffer.copyWithin(row * (width + 1) + 1, row * width, (row + 1) * width);
    buffer[row * (width + 1)] = NO_FILTER;
  }

  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', word(width), word(height), Uint8Array.of(BIT_DEPTH, INDEXED, 0, 0, 0)),
    ...chunk('PLTE', bytesOf(stamps.colours)),
    ...chunk('IDAT', deflateSync(buffer.subarray(0, length), { level: COMPRESSION })),
    ...chunk('IEND'),
  ]);
}
