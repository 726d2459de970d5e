import { Canvas, createCanvas, createImageData } from 'canvas';
import { Atlas } from './atlas.ts';
import type { Picture } from './picture.ts';
import { rasterise } from './raster.ts';

// One canvas and one buffer serve every frame: a canvas per frame outruns the garbage collector.
const canvas = createCanvas(1, 1);
const context = canvas.getContext('2d', { pixelFormat: 'A8' });
let buffer = new ArrayBuffer(0);

/** An indexed PNG. A picture's width is a multiple of four, so each row is one stride of the canvas. */
export function drawPng(picture: Picture): Buffer {
  const { width, height, theme } = picture;
  const length = width * height;
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  if (buffer.byteLength < length) buffer = new ArrayBuffer(length);

  rasterise(picture, new Uint8Array(buffer, 0, length));
  context.putImageData(createImageData(new Uint8ClampedArray(buffer, 0, length), width, height), 0, 0);
  return canvas.toBuffer('image/png', {
    palette: Atlas.of(theme).palette.rgba,
    filters: Canvas.PNG_FILTER_NONE,
    compressionLevel: 3,
  });
}
