// A level in the editor, with the cursor on one square.
import { toRows } from '../engine/rules.ts';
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
  sprites[cursor] = {
    ...under,
    key: `cursor ${under.key}`,
    subject: { kind: 'cursor', tile: under.subject as TileAppearance },
  };
  return { ...picture, sprites };
}

export function sketchEmoji(level: Level, cursor: number, { emoji }: Theme): string {
  return toRows(level, level.start)
    .map((row, y) =>
      row
        .map((shown, x) =>
          y * level.width + x === cursor ? CURSOR_EMOJI : emoji[shown === 'outside' ? 'wall' : shown],
        )
        .join(''),
    )
    .join('\n');
}
