import { nameOf } from '../../game/catalogue.ts';
import type { Started } from '../../game/starting.ts';
import { drawEmoji } from '../../render/emoji.ts';
import { drawPng } from '../../render/png.ts';
import type { Message } from '../message.ts';
import type { Frame } from '../painter.ts';
import { plain } from '../plain-text.ts';
import { text } from '../text.ts';
import { adviceOf } from './advice.ts';
import { controls } from './controls.ts';
import { MAX_ELEMENTS, possibleLooks } from './fit.ts';
import { heading } from './heading.ts';

interface Board extends Started {
  /** Whether a hint is being searched for. */
  readonly isSearching?: boolean;
}

export function boardMessage({ view, kept, isSearching = false }: Board, canAttach: boolean): Message {
  const { level, play, look } = view;
  const looks = possibleLooks(level, canAttach);
  const shown = looks.includes(look) ? look : (looks[0] ?? look);
  const notes = [
    ...(shown === look ? [] : [shown === 'image' ? text.board.tooLargeForEmoji : text.board.cannotAttach]),
    ...(kept ? [text.board.kept(plain(nameOf(kept.level)), kept.mode)] : []),
  ];
  const advice = adviceOf(view, shown, isSearching);
  const common = { rows: controls(view, shown, looks.length > 1), isPrivate: view.mode === 'private' };

  if (shown === 'emoji') {
    const lines = heading(view, { shown, advice, notes }, MAX_ELEMENTS - level.width * level.height);
    return { ...common, content: `${lines}\n${drawEmoji(level, play, advice.marks)}` };
  }
  const description = text.board.alt(nameOf(view.record), view.placed, play.boxes.length);
  return {
    ...common,
    content: heading(view, { shown, advice, notes }, MAX_ELEMENTS),
    files: [{ name: 'board.png', attachment: drawPng(level, play, advice.marks), description }],
  };
}

export const positionKey = (game: string, revision: number): string => `${game}:${revision}`;

export function boardFrame(board: Board, canAttach: boolean): Frame {
  return {
    shows: positionKey(board.view.id, board.view.revision),
    draw: () => boardMessage(board, canAttach),
  };
}
