import type { Level } from '../engine/types.ts';
import { crateColours, LID } from './art/crate.ts';
import { MIDDLE, UNITS } from './art/shapes.ts';
import { textSprites, toLetters } from './lettering.ts';
import { numberGoals } from './names.ts';
import type { Picture, Sprite } from './picture.ts';
import type { Scene } from './scene.ts';
import type { Theme } from './themes.ts';
import { describeTiles, encodeTile } from './tiles.ts';

const MAX_TILE = 64;
const MIN_TILE = 16;
/** The tile size in pixels for boards of up to `squares` a side. Each is a multiple of four. */
const TILE_SIZES = [
  { squares: 12, size: MAX_TILE },
  { squares: 16, size: 48 },
  { squares: 19, size: 40 },
  { squares: 26, size: 32 },
  { squares: 50, size: 24 },
];
const MAX_TINY_TILE = 24;
const MAX_SPOTLIGHT_TILE = 32;
export const MARGIN = 8;

/** A letter's size and pitch in units, by the length of the box's name. */
const LETTER_SHAPES = [
  { size: 20, pitch: 18 },
  { size: 17, pitch: 10.5 },
  { size: 15, pitch: 7.5 },
] as const;

/** The same for a digit of a goal's number. */
const DIGIT_SHAPES = [
  { size: 17, pitch: 12 },
  { size: 15, pitch: 8 },
  { size: 12, pitch: 5.5 },
] as const;

interface BoardLayout {
  readonly left: number;
  readonly top: number;
  readonly size: number;
}

export function chooseTileSize({ width, height }: Pick<Level, 'width' | 'height'>): number {
  return TILE_SIZES.find(({ squares }) => Math.max(width, height) <= squares)?.size ?? MIN_TILE;
}

/** One sprite for each square, row by row, with no letters. */
export function boardSprites(scene: Scene, { left, top, size }: BoardLayout): Sprite[] {
  const { width } = scene.level;
  const detail = {
    isTiny: size <= MAX_TINY_TILE,
    hasSpotlight: Math.max(size, chooseTileSize(scene.level)) <= MAX_SPOTLIGHT_TILE,
  };
  return describeTiles(scene, detail).map((tile, square) => ({
    key: encodeTile(tile) * (MAX_TILE + 1) + size,
    content: tile,
    x: left + (square % width) * size,
    y: top + Math.floor(square / width) * size,
    width: size,
    height: size,
  }));
}

/** A box keeps its index in the position as it moves, and so keeps its letter. */
function letterSprites(scene: Scene, theme: Theme, { left, top, size }: BoardLayout): Sprite[] {
  const { level, position, marks } = scene;
  const scale = size / UNITS;
  return position.boxes.flatMap((box, index) => {
    const name = toLetters(index);
    const shape = LETTER_SHAPES[name.length - 1] ?? LETTER_SHAPES[2];
    const { ink, face } = crateColours(theme, level.tiles[box] === 'goal', marks.get(box));
    return textSprites(
      name,
      left + (box % level.width) * size + MIDDLE * scale,
      top + Math.floor(box / level.width) * size + LID * scale,
      { size: shape.size * scale, pitch: shape.pitch * scale, ink, background: face },
    );
  });
}

/** `tiles` are the board's sprites. Only a goal with nothing on it shows its number. */
function goalSprites({ level }: Scene, { colours: { goal } }: Theme, tiles: readonly Sprite[]): Sprite[] {
  const sprites: Sprite[] = [];
  for (const [square, number] of numberGoals(level)) {
    const { content, x, y, width } = tiles[square] as Sprite;
    if (content.kind !== 'floor' || content.hasCrate || content.player || content.arrow) continue;
    const name = String(number);
    const [shape, scale] = [DIGIT_SHAPES[name.length - 1] ?? DIGIT_SHAPES[2], width / UNITS];
    const style = {
      size: shape.size * scale,
      pitch: shape.pitch * scale,
      ink: goal.mark,
      background: goal.wash,
    };
    sprites.push(...textSprites(name, x + width / 2, y + width / 2, style));
  }
  return sprites;
}

/** Its size depends on the level alone. */
export function boardPicture(scene: Scene, theme: Theme, size = chooseTileSize(scene.level)): Picture {
  const layout = { left: MARGIN, top: MARGIN, size };
  const tiles = boardSprites(scene, layout);
  return {
    theme,
    width: scene.level.width * size + 2 * MARGIN,
    height: scene.level.height * size + 2 * MARGIN,
    sprites: tiles.concat(
      letterSprites(scene, theme, layout),
      scene.hasGoalNumbers ? goalSprites(scene, theme, tiles) : [],
    ),
  };
}
