import type { Level } from '../../engine/types.ts';
import type { Taste } from '../../game/types.ts';
import { boardPicture } from '../../render/board-picture.ts';
import { drawEmoji } from '../../render/emoji.ts';
import { drawPng } from '../../render/raster/png.ts';
import { createScene } from '../../render/scene.ts';
import { getTheme } from '../../render/themes.ts';
import type { Message } from './message.ts';

/** Adds a small level's start under a message, to look at and not to play. */
export function withPreview(
  message: Message,
  level: Level,
  { look, theme: name }: Taste,
  description: string,
): Message {
  const [scene, theme] = [createScene(level), getTheme(name)];
  if (look === 'emoji')
    return { ...message, content: `${message.content}\n${drawEmoji(scene, theme, false)}` };
  return {
    ...message,
    files: [{ name: 'board.png', attachment: drawPng(boardPicture(scene, theme)), description }],
  };
}
