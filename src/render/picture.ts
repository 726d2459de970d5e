import type { CanvasRenderingContext2D } from 'canvas';
import type { Theme } from './themes.ts';

export type Context = CanvasRenderingContext2D;

/** A small drawing at a place in a picture. All measures are whole pixels. */
export interface Sprite {
  /** Within a theme, two sprites with one key look the same. There are only so many keys. */
  readonly key: string | number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** The colour that it stands on, if it leaves some of its area unpainted. */
  readonly paper?: string;
  /** Draws with the sprite's top left corner as the origin, and stays inside its area. */
  paint(context: Context): void;
}

/** Sprites, from back to front, on the theme's outside colour. The width is a multiple of four. */
export interface Picture {
  readonly theme: Theme;
  readonly width: number;
  readonly height: number;
  readonly sprites: readonly Sprite[];
}
