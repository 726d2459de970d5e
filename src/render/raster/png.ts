// node-canvas 4.0.0-rc3 leaks its copy of the palette for each indexed PNG, about 2 KB a frame. So the
// format's four chunks are written here, around zlib's output.
import { crc32 } from 'node:zlib';
import type { Picture } from '../picture.ts';
import { loadBitmaps } from './atlas.ts';
import { compressPicture } from './bands.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const BIT_DEPTH = 8;
const INDEXED = 3;

function uint32(value: number): Buffer {
  const bytes = Buffer.allocUnsafe(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function encodePalette(colours: readonly number[]): Buffer {
  const bytes = Buffer.allocUnsafe(colours.length * 3);
  for (const [index, colour] of colours.entries()) bytes.writeUIntBE(colour, index * 3, 3);
  return bytes;
}

function chunk(type: string, ...parts: Uint8Array[]): Buffer[] {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return [uint32(body.length - type.length), body, uint32(crc32(body))];
}

export function drawPng(picture: Picture): Buffer {
  const { width, height, theme } = picture;
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', uint32(width), uint32(height), Uint8Array.of(BIT_DEPTH, INDEXED, 0, 0, 0)),
    ...chunk('PLTE', encodePalette(loadBitmaps(theme, []).colours)),
    ...chunk('IDAT', ...compressPicture(picture)),
    ...chunk('IEND'),
  ]);
}
