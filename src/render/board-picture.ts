import type { Level } from '../engine/types.ts';
import { LID, paintworkOf } from './art/crate.ts';
import { MIDDLE, UNITS } from './art/shapes.ts';
import { lettering, toLetters } from './lettering.ts';
import type { Picture, Sprite } from './picture.ts';
import type { Scene } from './scene.ts';
import type { Theme } from './themes.ts';
import { describeTiles, encodeTile } from './tiles.ts';

const LARGEST_TILE = 64;
const SMALLEST_TILE = 16;
/** The tile's size in pixels, by the most squares a side that it serves. Each is a multiple of four. */
const TILE_SIZES = [
  { squares: 12, size: LARGEST_TILE },
  { squares: 16, size: 48 },
  { squares: 19, size: 40 },
  { squares: 26, size: 32 },
  { squares: 50, size: 24 },
];
const LARGEST_TINY_TILE = 24;
const LARGEST_LIT_TILE = 32;
const MARGIN = 8;

/** A letter's size and pitch in units, by the length of the box's name. */
const LETTER_SHAPES = [
  { size: 20, pitch: 18 },
  { size: 17, pitch: 10.5 },
  { size: 15, pitch: 7.5 },
] as const;

/** Where a board stands in a picture, and the size of its tiles. */
export interface BoardLayout {
  readonly left: number;
  readonly top: number;
  readonly size: number;
}

export function chooseTileSize({ width, height }: Level): number {
  return TILE_SIZES.find(({ squares }) => Math.max(width, height) <= squares)?.size ?? SMALLEST_TILE;
}

/** One sprite for each square, row by row, with no letters. */
export function boardSprites(scene: Scene, { left, top, size }: BoardLayout): Sprite[] {
  const { width } = scene.level;
  const detail = {
    isTiny: size <= LARGEST_TINY_TILE,
    hasSpotlight: chooseTileSize(scene.level) <= LARGEST_LIT_TILE,
  };
  return describeTiles(scene, detail).map((tile, square) => ({
    key: encodeTile(tile) * (LARGEST_TILE + 1) + size,
    subject: tile,
    x: left + (square % width) * size,
    y: top + Math.floor(square / width) * size,
    width: size,
    height: size,
  }));
}

/** A box keeps its place in the position as it moves, and so its letter. */
function letterSprites(
  { level, position, marks }: Scene,
  theme: Theme,
  { left, top, size }: BoardLayout,
): Sprite[] {
  const scale = size / UNITS;
  return position.boxes.flatMap((box, index) => {
    const name = toLetters(index);
    const shape = LETTER_SHAPES[name.length - 1] ?? LETTER_SHAPES[2];
    const { ink, face } = paintworkOf(theme, level.tiles[box] === 'goal', marks.get(box));
    return lettering(
      name,
      left + (box % level.width) * size + MIDDLE * scale,
      top + Math.floor(box / level.width) * size + LID * scale,
      { size: shape.size * scale, pitch: shape.pitch * scale, ink, paper: face },
    );
  });
}

/** Its size depends on the level alone. */
export function boardPicture(scene: Scene, theme: Theme, size = chooseTileSize(scene.level)): Picture {
  const place = { left: MARGIN, top: MARGIN, size };
  return {
    theme,
    width: scene.level.width * size + 2 * MARGIN,
    height: scene.level.height * size + 2 * MARGIN,
    sprites: boardSprites(scene, place).concat(letterSprites(scene, theme, place)),
  };
}
