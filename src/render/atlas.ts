import { createCanvas } from 'canvas';
import { DIRECTIONS } from '../engine/grid.ts';
import type { Level } from '../engine/types.ts';
import { readLevel } from '../engine/validate.ts';
import { boardPicture } from './board-picture.ts';
import { colourOf, Palette } from './palette.ts';
import type { Sprite } from './picture.ts';
import { type Mark, sceneOf } from './scene.ts';
import { sheetPicture } from './sheet-picture.ts';
import type { Theme } from './themes.ts';

/** The index that stands for no colour. With it, a GIF's table has 128 entries. */
export const CLEAR = 127;

/** A board with a little of everything. The palette is chosen from its pictures. */
const SAMPLE = [' #######', '##  .  #', '#@$ $ *#', '# # $ *#', '#..  $.#', '########'];
const SAMPLE_TILE = 32;

// One canvas serves every sprite: a canvas for each would outrun the garbage collector.
const scratch = createCanvas(1, 1);
const context = scratch.getContext('2d');

function pixelsOf(sprite: Sprite): Uint32Array {
  const { width, height, paper } = sprite;
  if (scratch.width < width) scratch.width = width;
  if (scratch.height < height) scratch.height = height;
  context.save();
  context.fillStyle = paper ?? '#000000';
  context.fillRect(0, 0, width, height);
  sprite.paint(context);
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
    ...DIRECTIONS.map((facing) => boardPicture({ ...sceneOf(level), facing }, theme, SAMPLE_TILE)),
    boardPicture(
      { ...sceneOf(level), marks, lastRun: { box: 10, direction: 'r', distance: 3, end: 13 } },
      theme,
      SAMPLE_TILE,
    ),
  ];
  const captions = sheetPicture([{ level, number: 80, stars: 2 }], theme).sprites.slice(-5);
  const sprites = new Map(
    [...pictures.flatMap((picture) => picture.sprites), ...captions].map((sprite) => [sprite.key, sprite]),
  );
  const exact = (JSON.stringify(theme.colours).match(/#[\da-f]{6}\b/g) ?? []).map(colourOf);
  return Palette.of(exact, [...sprites.values()].map(pixelsOf), CLEAR);
}

/** A theme's palette, and its sprites as indices into it. Each is drawn once, when first needed. */
export class Atlas {
  private static readonly byTheme = new Map<Theme, Atlas>();
  private readonly stamps = new Map<Sprite['key'], Uint8Array>();

  private constructor(readonly palette: Palette) {}

  static of(theme: Theme): Atlas {
    const atlas = Atlas.byTheme.get(theme) ?? new Atlas(paletteOf(theme));
    Atlas.byTheme.set(theme, atlas);
    return atlas;
  }

  /** Row by row. Where a sprite leaves its paper bare, it is CLEAR. */
  stampOf(sprite: Sprite): Uint8Array {
    const known = this.stamps.get(sprite.key);
    if (known) return known;

    const pixels = pixelsOf(sprite);
    const paper = sprite.paper === undefined ? undefined : colourOf(sprite.paper);
    const stamp = new Uint8Array(pixels.length);
    for (let at = 0; at < pixels.length; at++) {
      const colour = pixels[at] as number;
      if (colour === pixels[at - 1]) stamp[at] = stamp[at - 1] as number;
      else stamp[at] = colour === paper ? CLEAR : this.palette.indexOf(colour);
    }
    this.stamps.set(sprite.key, stamp);
    return stamp;
  }
}
