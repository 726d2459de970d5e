// Only the main thread may load this. In node-canvas 4.0.0-rc3, a worker's fonts outlive it in cairo's cache,
// and ending a worker during a native call aborts. Either crashes the whole process.
import type { Canvas } from 'canvas';
import { DIRECTIONS } from '../../engine/grid.ts';
import type { Level } from '../../engine/types.ts';
import { readLevel } from '../../engine/validate.ts';
import { boardPicture } from '../board-picture.ts';
import { getCanvasModule } from '../canvas.ts';
import { type Bitmaps, type Sprite, TRANSPARENT } from '../picture.ts';
import { createScene, type Mark } from '../scene.ts';
import { sheetPicture } from '../sheet-picture.ts';
import type { Theme } from '../themes.ts';
import { paint } from './paint.ts';
import { Palette, parseColour } from './palette.ts';

/** A board with every kind of tile. The palette is chosen from its pictures. */
const SAMPLE = [' #######', '##  .  #', '#@$ $ *#', '# # $ *#', '#..  $.#', '########'];
const SAMPLE_TILE = 32;

// One canvas is reused: a canvas per sprite would allocate faster than the garbage collector frees.
let scratch: Canvas | undefined;

function drawPixels(sprite: Sprite, theme: Theme): Uint32Array {
  const { width, height, background } = sprite;
  scratch ??= getCanvasModule().createCanvas(1, 1);
  const ctx = scratch.getContext('2d');
  if (scratch.width < width) scratch.width = width;
  if (scratch.height < height) scratch.height = height;
  ctx.save();
  ctx.fillStyle = background ?? '#000000';
  ctx.fillRect(0, 0, width, height);
  paint(ctx, theme, sprite);
  ctx.restore();

  const { data } = ctx.getImageData(0, 0, width, height);
  const pixels = new Uint32Array(width * height);
  for (let at = 0; at < pixels.length; at++)
    pixels[at] =
      ((data[at * 4] as number) << 16) | ((data[at * 4 + 1] as number) << 8) | (data[at * 4 + 2] as number);
  return pixels;
}

function buildPalette(theme: Theme): Palette {
  const { value: level } = readLevel(SAMPLE) as { value: Level };
  const [first = 0, second = 0] = level.start.boxes;
  const marks = new Map<number, Mark>([
    [first, 'r'],
    [second, 'dead'],
  ]);
  const scene = createScene(level);
  const lastRun = { box: 10, direction: 'r', distance: 3, end: 13 } as const;
  const scenes = [...DIRECTIONS.map((facing) => ({ ...scene, facing })), { ...scene, marks, lastRun }];
  const tiles = scenes.flatMap((each) => boardPicture(each, theme, SAMPLE_TILE).sprites);
  const captions = sheetPicture([{ level, number: 80, stars: 2 }], theme).sprites.slice(-5);
  const sprites = new Map([...tiles, ...captions].map((sprite) => [sprite.key, sprite]));
  const named = JSON.stringify(theme.colours).match(/#[\da-f]{6}\b/g) ?? [];
  const exact = [theme.colours.outside.base, ...named].map(parseColour);
  const samples = [...sprites.values()].map((sprite) => drawPixels(sprite, theme));
  return Palette.of(exact, samples, TRANSPARENT);
}

function drawBitmap(sprite: Sprite, theme: Theme, palette: Palette): Uint8Array {
  const pixels = drawPixels(sprite, theme);
  const background = sprite.background === undefined ? undefined : parseColour(sprite.background);
  const bitmap = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    const colour = pixels[at] as number;
    if (colour === pixels[at - 1]) bitmap[at] = bitmap[at - 1] as number;
    else bitmap[at] = colour === background ? TRANSPARENT : palette.indexOf(colour);
  }
  return bitmap;
}

const atlases = new Map<Theme, { palette: Palette; drawn: Map<Sprite['key'], Uint8Array> }>();

/** Draws each of a theme's sprites on first use, and caches it. */
export function loadBitmaps(theme: Theme, sprites: readonly Sprite[]): Bitmaps {
  const atlas = atlases.get(theme) ?? { palette: buildPalette(theme), drawn: new Map() };
  atlases.set(theme, atlas);
  const { palette, drawn } = atlas;

  const byKey = new Map<Sprite['key'], Uint8Array>();
  for (const sprite of sprites) {
    if (byKey.has(sprite.key)) continue;
    const bitmap = drawn.get(sprite.key) ?? drawBitmap(sprite, theme, palette);
    drawn.set(sprite.key, bitmap);
    byKey.set(sprite.key, bitmap);
  }
  return { colours: palette.colours, byKey };
}
