import type { Theme } from './themes.ts';
import type { TileAppearance } from './tiles.ts';

export type Badge = 'stars' | 'rank' | 'records' | 'streak';

/** A character, or one of a fixed set of labels. */
export interface Writing {
  readonly kind: 'writing';
  readonly text: string;
  readonly size: number;
  readonly ink: string;
  readonly isFlushLeft?: boolean;
}

export type SpriteContent =
  | TileAppearance
  | Writing
  | { readonly kind: 'star'; readonly isEarned: boolean }
  | { readonly kind: 'cursor'; readonly tile: TileAppearance }
  | { readonly kind: 'card' }
  | { readonly kind: 'panel' }
  | { readonly kind: 'badge'; readonly badge: Badge }
  | { readonly kind: 'gauge'; readonly stars: number };

/** A small drawing at a place in a picture, as plain data. All measures are whole pixels. */
export interface Sprite {
  /** Within a theme, two sprites with one key look the same. There are only so many keys. */
  readonly key: string | number;
  readonly subject: SpriteContent;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The colour that it stands on, if it leaves some of its area unpainted. */
  readonly paper?: string;
}

/** Sprites, from back to front, on the theme's outside colour. The width is a multiple of four. */
export interface Picture {
  readonly theme: Theme;
  readonly width: number;
  readonly height: number;
  readonly sprites: readonly Sprite[];
}

/** Sprites that have been drawn: by key, row by row, as indices into `colours`. The first is the outside's. */
export interface Bitmaps {
  readonly colours: readonly number[];
  readonly byKey: ReadonlyMap<Sprite['key'], Uint8Array>;
}

/** The index that stands for no colour. With it, a GIF's table has 128 entries. */
export const CLEAR = 127;
