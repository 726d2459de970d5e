import type { Direction } from '../engine/types.ts';
import type { Theme } from './themes.ts';
import type { TileAppearance } from './tiles.ts';

export type Badge = 'stars' | 'rank' | 'records' | 'streak';

/** A character, or one of a fixed set of labels. */
export interface TextContent {
  readonly kind: 'text';
  readonly text: string;
  readonly size: number;
  readonly ink: string;
  readonly isLeftAligned?: boolean;
}

/** One step of a way in a review. */
export interface StepContent {
  readonly kind: 'step';
  readonly direction: Direction;
  readonly isPush: boolean;
  readonly isBetter: boolean;
}

type SpriteContent =
  | StepContent
  | TileAppearance
  | TextContent
  | { readonly kind: 'star'; readonly isEarned: boolean }
  | { readonly kind: 'cursor'; readonly tile: TileAppearance }
  | { readonly kind: 'card' }
  | { readonly kind: 'panel' }
  | { readonly kind: 'badge'; readonly badge: Badge }
  | { readonly kind: 'gauge'; readonly stars: number };

/** A small drawing placed in a picture, as plain data. Measures are whole pixels. */
export interface Sprite {
  /** Within a theme, sprites with the same key look the same. The set of keys is bounded. */
  readonly key: string | number;
  readonly content: SpriteContent;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The colour behind it, if it does not fill its whole area. */
  readonly background?: string;
}

export type Area = Pick<Sprite, 'x' | 'y' | 'width' | 'height'>;

export function createSprite(content: SpriteContent, area: Area, background: string): Sprite {
  return { key: JSON.stringify([content, area.width, area.height]), content, ...area, background };
}

/** Sprites, from back to front, on the theme's outside colour. The width is a multiple of four. */
export interface Picture {
  readonly theme: Theme;
  readonly width: number;
  readonly height: number;
  readonly sprites: readonly Sprite[];
}

/** A phone scales a picture to its width, so a taller one would push the controls off the screen. */
const MIN_ASPECT = 7 / 5;

/** Pads the sides of a picture that is too tall for a chat message. */
export function widen(picture: Picture): Picture {
  const pad = 4 * Math.ceil((picture.height * MIN_ASPECT - picture.width) / 8);
  if (pad <= 0) return picture;
  const sprites = picture.sprites.map((sprite) => ({ ...sprite, x: sprite.x + pad }));
  return { ...picture, width: picture.width + 2 * pad, sprites };
}

/** Pads a picture to a square, to which Discord would crop it beside another. */
export function padToSquare({ width, height, sprites, ...picture }: Picture): Picture {
  const [padX, padY] = [height - width, width - height].map((gap) => 4 * Math.max(0, Math.ceil(gap / 8))) as [
    number,
    number,
  ];
  const moved = sprites.map((sprite) => ({ ...sprite, x: sprite.x + padX, y: sprite.y + padY }));
  return { ...picture, width: width + 2 * padX, height: height + 2 * padY, sprites: moved };
}

/** How a board is padded in a chat message: alone, or beside another picture. */
export const SHAPES = { wide: widen, square: padToSquare };

export type Shape = keyof typeof SHAPES;

/** Drawn sprites by key, as rows of indices into `colours`. Index 0 is the outside colour. */
export interface Bitmaps {
  readonly colours: readonly number[];
  readonly byKey: ReadonlyMap<Sprite['key'], Uint8Array>;
}

/** The transparent palette index. With it, a GIF's colour table has 128 entries. */
export const TRANSPARENT = 127;
