// A level in the editor, with the cursor on one square.
import { splitRows } from '../engine/grid.ts';
import { toSquares } from '../engine/rules.ts';
import type { Level } from '../engine/types.ts';
import { boardSprites, chooseTileSize } from './board-picture.ts';
import type { Picture, Sprite } from './picture.ts';
import { createScene } from './scene.ts';
import type { Theme } from './themes.ts';
import type { TileAppearance } from './tiles.ts';

const CURSOR_EMOJI = '🔲';
const MARGIN = 8;
/** Flatter than a board's picture, because the editor has more controls to fit on a phone. */
const MIN_ASPECT = 2;

/** Boxes go without letters, which would change as others are added. */
export function sketchPicture(level: Level, cursor: number, theme: Theme): Picture {
  const size = chooseTileSize(level);
  const height = level.height * size + 2 * MARGIN;
  const left = Math.max(MARGIN, 4 * Math.ceil((height * MIN_ASPECT - level.width * size) / 8));
  const sprites = boardSprites({ ...createScene(level), focus: cursor }, { left, top: MARGIN, size });
  const under = sprites[cursor] as Sprite;
  const content = { kind: 'cursor', tile: under.content as TileAppearance } as const;
  sprites[cursor] = { ...under, key: `cursor ${under.key}`, content };
  return { theme, width: level.width * size + 2 * left, height, sprites };
}

export function sketchEmoji(level: Level, cursor: number, { emoji }: Theme): string {
  const faces = toSquares(level, level.start).map((shown) => emoji[shown === 'outside' ? 'wall' : shown]);
  faces[cursor] = CURSOR_EMOJI;
  return splitRows(faces, level.width)
    .map((row) => row.join(''))
    .join('\n');
}
