import { nameOf } from '../../game/catalogue.ts';
import type { Started } from '../../game/starting.ts';
import { drawEmoji } from '../../render/emoji.ts';
import { drawPng } from '../../render/png.ts';
import type { Message } from '../message.ts';
import { plain } from '../plain-text.ts';
import { text } from '../text.ts';
import { controls } from './controls.ts';
import { MAX_ELEMENTS, possibleLooks } from './fit.ts';
import { heading } from './heading.ts';

export function boardMessage({ view, kept }: Started, canAttach: boolean): Message {
  const { level, play, look } = view;
  const looks = possibleLooks(level, canAttach);
  const shown = looks.includes(look) ? look : (looks[0] ?? look);
  const notes = [
    ...(shown === look ? [] : [shown === 'image' ? text.board.tooLargeForEmoji : text.board.cannotAttach]),
    ...(kept ? [text.board.kept(plain(nameOf(kept.level)), kept.mode)] : []),
  ];
  const common = { rows: controls(view, shown, looks.length > 1), isPrivate: view.mode === 'private' };

  if (shown === 'emoji') {
    const lines = heading(view, shown, notes, MAX_ELEMENTS - level.width * level.height);
    return { ...common, content: `${lines}\n${drawEmoji(level, play)}` };
  }
  const description = text.board.alt(nameOf(view.record), view.placed, play.boxes.length);
  return {
    ...common,
    content: heading(view, shown, notes, MAX_ELEMENTS),
    files: [{ name: 'board.png', attachment: drawPng(level, play), description }],
  };
}
