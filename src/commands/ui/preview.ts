import type { Level } from '../../engine/types.ts';
import type { Preferences } from '../../model/settings.ts';
import { boardPicture } from '../../render/board-picture.ts';
import { drawEmoji } from '../../render/emoji.ts';
import { widen } from '../../render/picture.ts';
import { drawPng } from '../../render/raster/png.ts';
import { createScene } from '../../render/scene.ts';
import { getTheme } from '../../render/themes.ts';
import type { Message } from './message.ts';

/** Adds a small level's starting position to a message, as a preview without controls. */
export function withPreview(
  message: Message,
  level: Level,
  style: Preferences,
  description: string,
): Message {
  const [scene, theme] = [createScene(level), getTheme(style.theme)];
  if (style.look === 'emoji')
    return { ...message, content: `${message.content}\n${drawEmoji(scene, theme, false)}` };
  const attachment = drawPng(widen(boardPicture(scene, theme)));
  return { ...message, files: [{ name: 'board.png', attachment, description }] };
}
