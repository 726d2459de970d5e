import { Canvas, createCanvas, createImageData } from 'canvas';
import type { Level, Position } from '../engine/types.ts';
import { facesOf, type Marks } from './marks.ts';
import { makeTileSet, type TileSet } from './tile-set.ts';

/** Multiples of four, so that a row of pixels is exactly one stride of an A8 canvas. */
const TILE_SIZES = [64, 48, 40, 32, 24, 16];
const SMALLEST_TILE = 12;
const LONGEST_SIDE = 768;

// One canvas and one buffer serve every frame: a canvas per frame outruns the garbage collector.
const canvas = createCanvas(1, 1);
const context = canvas.getContext('2d', { pixelFormat: 'A8' });
let buffer = new Uint8ClampedArray(0);
const tileSets = new Map<number, TileSet>();

export function tileSizeFor({ width, height }: Level): number {
  return TILE_SIZES.find((size) => size * Math.max(width, height) <= LONGEST_SIDE) ?? SMALLEST_TILE;
}

/** Copies tiles that were drawn and quantised once into an indexed canvas, and encodes that. */
export function drawPng(level: Level, position: Position, marks?: Marks): Buffer {
  const size = tileSizeFor(level);
  const tileSet = tileSets.get(size) ?? makeTileSet(size);
  tileSets.set(size, tileSet);

  const [width, height] = [level.width * size, level.height * size];
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  if (buffer.length < width * height) buffer = new Uint8ClampedArray(width * height);

  for (const [square, shown] of facesOf(level, position, marks).entries()) {
    let at = Math.floor(square / level.width) * size * width + (square % level.width) * size;
    for (const row of tileSet.tiles[shown]) {
      buffer.set(row, at);
      at += width;
    }
  }
  context.putImageData(createImageData(buffer.subarray(0, width * height), width, height), 0, 0);
  return canvas.toBuffer('image/png', {
    palette: tileSet.palette,
    filters: Canvas.PNG_FILTER_NONE,
    compressionLevel: 3,
  });
}
