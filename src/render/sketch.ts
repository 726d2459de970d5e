// A level in the editor, with the cursor on one square.
import { splitRows } from '../engine/grid.ts';
import { toSquares } from '../engine/rules.ts';
import type { Level } from '../engine/types.ts';
import { boardPicture } from './board-picture.ts';
import type { Picture, Sprite } from './picture.ts';
import { createScene } from './scene.ts';
import type { Theme } from './themes.ts';
import type { TileAppearance } from './tiles.ts';

const CURSOR_EMOJI = '🔲';

/** Boxes go without letters, which would change as others are added. */
export function sketchPicture(level: Level, cursor: number, theme: Theme): Picture {
  const picture = boardPicture({ ...createScene(level), focus: cursor }, theme);
  const sprites = picture.sprites.slice(0, level.tiles.length);
  const under = sprites[cursor] as Sprite;
  const content = { kind: 'cursor', tile: under.content as TileAppearance } as const;
  sprites[cursor] = { ...under, key: `cursor ${under.key}`, content };
  return { ...picture, sprites };
}

export function sketchEmoji(level: Level, cursor: number, { emoji }: Theme): string {
  const faces = toSquares(level, level.start).map((shown) => emoji[shown === 'outside' ? 'wall' : shown]);
  faces[cursor] = CURSOR_EMOJI;
  return splitRows(faces, level.width)
    .map((row) => row.join(''))
    .join('\n');
}
