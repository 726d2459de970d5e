// Only the main thread may load this. In node-canvas 4.0.0-rc3 a worker's fonts outlive it in cairo's
// cache, and ending a worker inside a native call aborts: either takes down the whole process.
import { createCanvas } from 'canvas';
import { DIRECTIONS } from '../../engine/grid.ts';
import type { Level } from '../../engine/types.ts';
import { readLevel } from '../../engine/validate.ts';
import { boardPicture } from '../board-picture.ts';
import { type Bitmaps, CLEAR, type Sprite } from '../picture.ts';
import { createScene, type Mark } from '../scene.ts';
import { sheetPicture } from '../sheet-picture.ts';
import type { Theme } from '../themes.ts';
import { paint } from './paint.ts';
import { colourOf, Palette } from './palette.ts';

/** A board with a little of everything. The palette is chosen from its pictures. */
const SAMPLE = [' #######', '##  .  #', '#@$ $ *#', '# # $ *#', '#..  $.#', '########'];
const SAMPLE_TILE = 32;

// One canvas serves every sprite: a canvas for each would outrun the garbage collector.
const scratch = createCanvas(1, 1);
const context = scratch.getContext('2d');

function pixelsOf(sprite: Sprite, theme: Theme): Uint32Array {
  const { width, height, paper } = sprite;
  if (scratch.width < width) scratch.width = width;
  if (scratch.height < height) scratch.height = height;
  context.save();
  context.fillStyle = paper ?? '#000000';
  context.fillRect(0, 0, width, height);
  paint(context, theme, sprite);
  context.restore();

  const { data } = context.getImageData(0, 0, width, height);
  const pixels = new Uint32Array(width * height);
  for (let at = 0; at < pixels.length; at++)
    pixels[at] =
      ((data[at * 4] as number) << 16) | ((data[at * 4 + 1] as number) << 8) | (data[at * 4 + 2] as number);
  return pixels;
}

function paletteOf(theme: Theme): Palette {
  const { value: level } = readLevel(SAMPLE) as { value: Level };
  const [first = 0, second = 0] = level.start.boxes;
  const marks = new Map<number, Mark>([
    [first, 'r'],
    [second, 'dead'],
  ]);
  const pictures = [
    ...DIRECTIONS.map((facing) => boardPicture({ ...createScene(level), facing }, theme, SAMPLE_TILE)),
    boardPicture(
      { ...createScene(level), marks, lastRun: { box: 10, direction: 'r', distance: 3, end: 13 } },
      theme,
      SAMPLE_TILE,
    ),
  ];
  const captions = sheetPicture([{ level, number: 80, stars: 2 }], theme).sprites.slice(-5);
  const sprites = new Map(
    [...pictures.flatMap((picture) => picture.sprites), ...captions].map((sprite) => [sprite.key, sprite]),
  );
  const named = JSON.stringify(theme.colours).match(/#[\da-f]{6}\b/g) ?? [];
  const exact = [theme.colours.outside.base, ...named].map(colourOf);
  return Palette.of(
    exact,
    [...sprites.values()].map((sprite) => pixelsOf(sprite, theme)),
    CLEAR,
  );
}

function stampOf(sprite: Sprite, theme: Theme, palette: Palette): Uint8Array {
  const pixels = pixelsOf(sprite, theme);
  const paper = sprite.paper === undefined ? undefined : colourOf(sprite.paper);
  const stamp = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const colour = pixels[at] as number;
    if (colour === pixels[at - 1]) stamp[at] = stamp[at - 1] as number;
    else stamp[at] = colour === paper ? CLEAR : palette.indexOf(colour);
  }
  return stamp;
}

const atlases = new Map<Theme, { palette: Palette; drawn: Map<Sprite['key'], Uint8Array> }>();

/** Each sprite of a theme is drawn once, when first needed, and kept. */
export function loadBitmaps(theme: Theme, sprites: readonly Sprite[]): Bitmaps {
  const atlas = atlases.get(theme) ?? { palette: paletteOf(theme), drawn: new Map() };
  atlases.set(theme, atlas);
  const { palette, drawn } = atlas;

  const byKey = new Map<Sprite['key'], Uint8Array>();
  for (const sprite of sprites) {
    if (byKey.has(sprite.key)) continue;
    const stamp = drawn.get(sprite.key) ?? stampOf(sprite, theme, palette);
    drawn.set(sprite.key, stamp);
    byKey.set(sprite.key, stamp);
  }
  return { colours: palette.colours, byKey };
}
