import { createCanvas, loadImage } from 'canvas';
import { GifReader } from 'omggif';
import { initialPlay, walk } from '../../src/engine/play.ts';
import { boardPicture } from '../../src/render/board-picture.ts';
import { widen } from '../../src/render/picture.ts';
import { loadBitmaps } from '../../src/render/raster/atlas.ts';
import { paint } from '../../src/render/raster/paint.ts';
import { drawPng } from '../../src/render/raster/png.ts';
import { drawReplay, listReplaySprites } from '../../src/render/replay.ts';
import { createScene } from '../../src/render/scene.ts';
import { getTheme, THEMES } from '../../src/render/themes.ts';
import { steps } from './boards.ts';

/** The scene after some steps, of which the last `lastAction` were one action. */
export function sceneAfter(level, line = '', { lastAction = 1, marks, hasGoalNumbers } = {}) {
  const { play, lurd } = walk(level, initialPlay(level), steps(line));
  return { ...createScene(level, play, lurd.slice(-lastAction), marks), hasGoalNumbers };
}

export const renderPng = (
  level,
  line,
  { theme = 'warehouse', shape = (picture) => picture, ...options } = {},
) => drawPng(shape(boardPicture(sceneAfter(level, line, options), THEMES[theme])));

/** The picture as a board message has it. */
export const renderBoard = (level, line, options) =>
  renderPng(level, line, { hasGoalNumbers: true, ...options, shape: widen });

export const renderGif = (replay) =>
  drawReplay(replay, loadBitmaps(getTheme(replay.theme), listReplaySprites(replay)));

/** The RGBA pixels of an image, at its own size or scaled to a width. */
export async function decodePixels(bytes, scaledTo) {
  const image = await loadImage(bytes);
  const width = scaledTo ?? image.width;
  const height = Math.round((image.height * width) / image.width);
  const context = createCanvas(width, height).getContext('2d');
  context.patternQuality = 'best';
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

export function crop({ data, width }, left, top, across, down = across) {
  const rows = Array.from({ length: down }, (_, y) => [
    ...data.subarray(((top + y) * width + left) * 4, ((top + y) * width + left + across) * 4),
  ]);
  return rows.flat();
}

/** The brightness of each pixel of some RGBA. */
export const grey = (rgba) =>
  Array.from(
    { length: rgba.length / 4 },
    (_, at) => 0.299 * rgba[at * 4] + 0.587 * rgba[at * 4 + 1] + 0.114 * rgba[at * 4 + 2],
  );

export function meanDifference(one, other) {
  if (one.length !== other.length) throw new Error('The pictures differ in size');
  let sum = 0;
  for (let at = 0; at < one.length; at++) sum += Math.abs(one[at] - other[at]);
  return sum / one.length;
}

/** Each frame of a GIF as a viewer shows it. They share one buffer, so use each before the next. */
export function* decodeFrames(gif) {
  const reader = new GifReader(gif);
  const data = new Uint8ClampedArray(reader.width * reader.height * 4);
  for (let frame = 0; frame < reader.numFrames(); frame++) {
    reader.decodeAndBlitFrameRGBA(frame, data);
    yield data;
  }
}

/** Draws every sprite of a picture afresh on a full-colour canvas, as node-canvas is usually used. */
export function redraw({ theme, width, height, sprites }, canvas = createCanvas(width, height)) {
  const context = canvas.getContext('2d');
  context.fillStyle = theme.colours.outside.base;
  context.fillRect(0, 0, width, height);
  for (const sprite of sprites) {
    context.save();
    context.translate(sprite.x, sprite.y);
    paint(context, theme, sprite);
    context.restore();
  }
  return canvas;
}
