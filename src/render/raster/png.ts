// node-canvas 4.0.0-rc3 leaks its copy of the palette for each indexed PNG, about 2 KB a frame. So the
// format's four chunks are written here, around zlib's output. Bytes are Latin-1 text until the end.
import { crc32 } from 'node:zlib';
import type { Picture } from '../picture.ts';
import { loadBitmaps } from './atlas.ts';
import { compressPicture } from './bands.ts';

const SIGNATURE = '\x89PNG\r\n\x1a\n';
const BIT_DEPTH = 8;
const INDEXED = 3;
/** A chunk's length, and its checksum. */
const FIELD_BYTES = 4;

const toBytes = (...values: number[]): string => String.fromCharCode(...values.map((value) => value & 0xff));
const uint32 = (value: number): string => toBytes(value >> 24, value >> 16, value >> 8, value);

const palettes = new WeakMap<readonly number[], string>();

function encodePalette(colours: readonly number[]): string {
  const palette = palettes.get(colours) ?? colours.map((colour) => uint32(colour).slice(1)).join('');
  palettes.set(colours, palette);
  return palette;
}

export function drawPng(picture: Picture): Buffer {
  const { width, height, theme } = picture;
  const chunks = [
    `IHDR${uint32(width)}${uint32(height)}${toBytes(BIT_DEPTH, INDEXED, 0, 0, 0)}`,
    `PLTE${encodePalette(loadBitmaps(theme, []).colours)}`,
    `IDAT${compressPicture(picture)}`,
    'IEND',
  ];
  const png = Buffer.allocUnsafe(
    chunks.reduce((sum, { length }) => sum + length + 2 * FIELD_BYTES, SIGNATURE.length),
  );
  let at = png.write(SIGNATURE, 'latin1');
  for (const chunk of chunks) {
    // The length leaves out the chunk's four-letter type, and the checksum covers it.
    const start = png.writeUInt32BE(chunk.length - 4, at);
    const end = start + png.write(chunk, start, 'latin1');
    at = png.writeUInt32BE(crc32(png.subarray(start, end)), end);
  }
  return png;
}
