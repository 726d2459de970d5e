import { nameOf } from '../../game/catalogue.ts';
import { comparisonOf } from '../../game/challenges.ts';
import type { Started } from '../../game/starting.ts';
import type { Stop } from '../../game/typing.ts';
import { boardPicture } from '../../render/board-picture.ts';
import { drawEmoji } from '../../render/emoji.ts';
import { drawPng } from '../../render/raster/png.ts';
import { createScene } from '../../render/scene.ts';
import type { Message } from '../message.ts';
import { plain } from '../plain-text.ts';
import type { Request } from '../request.ts';
import { adviceOf } from './advice.ts';
import { altText } from './alt-text.ts';
import { comparisonMessage } from './contest.ts';
import { controls } from './controls.ts';
import { elementsBeside, hasRulers, MAX_ELEMENTS, possibleLooks } from './fit.ts';
import { heading } from './heading.ts';
import { pushMenu } from './push-menu.ts';
import type { PageSpan } from './push-pages.ts';
import { type Telling, tellingOf } from './telling.ts';

export interface Board extends Started {
  /** Whether a hint is being searched for. */
  readonly isSearching?: boolean;
  readonly stop?: Stop | undefined;
  readonly isOnlyD?: boolean;
  readonly wasOutdated?: boolean;
  /** The part of the push menu that was asked for. */
  readonly pages?: PageSpan | undefined;
}

function notesOf(
  { view, shown, text }: Telling,
  { kept, replacesDamaged, isOnlyD, wasOutdated }: Board,
): string[] {
  return [
    ...(shown === view.look
      ? []
      : [shown === 'image' ? text.board.tooLargeForEmoji : text.board.cannotAttach]),
    ...(kept ? [text.board.kept(plain(nameOf(kept.level)), kept.mode)] : []),
    ...(replacesDamaged ? [text.board.replacesDamaged] : []),
    ...(isOnlyD && !view.win ? [text.typing.onlyD] : []),
    ...(wasOutdated && !view.win ? [text.menu.outdated] : []),
  ];
}

function stillMessage(telling: Telling, board: Board, canSwitch: boolean): Message {
  const { view, shown, theme } = telling;
  const { level, play } = view;
  const advice = adviceOf(telling, board.isSearching ?? false);
  const scene = createScene(level, play, view.lastSteps, advice.marks);
  const extras = { advice, stop: board.stop, notes: notesOf(telling, board) };
  const menu = pushMenu(telling, board.pages, scene.lastRun?.end);
  const common = { rows: controls(telling, menu, canSwitch), isPrivate: view.mode === 'private' };

  if (shown === 'emoji') {
    const lines = heading(telling, extras, elementsBeside(level));
    return { ...common, content: `${lines}\n${drawEmoji(scene, theme, hasRulers(level))}` };
  }
  const attachment = drawPng(boardPicture(scene, theme));
  return {
    ...common,
    content: heading(telling, extras, MAX_ELEMENTS),
    files: [{ name: 'board.png', attachment, description: altText(telling, scene.facing) }],
  };
}

/** A won board is shown at once, and then again with its replay in place of the picture. */
export function boardMessage(board: Board, { sokoban, actor, canAttach, maxFileBytes }: Request): Message {
  const { view } = board;
  const looks = possibleLooks(view.level, canAttach);
  const telling = tellingOf(view, looks.includes(view.look) ? view.look : (looks[0] ?? view.look));
  const message = stillMessage(telling, board, looks.length > 1);
  if (!view.win) return message;

  const comparison = comparisonOf(view);
  const announcement = async (): Promise<Message | undefined> =>
    comparison && (await sokoban.lobby.isNews(actor, comparison))
      ? comparisonMessage(view, comparison, telling.text)
      : undefined;
  if (!canAttach) return { ...message, announcement };

  const sequel = async (): Promise<Message | undefined> => {
    const attachment = await sokoban.replay(actor, view, maxFileBytes);
    const description = telling.text.alt.replay(nameOf(view.record), view.play.moves);
    return attachment && { ...message, files: [{ name: 'replay.gif', attachment, description }] };
  };
  return { ...message, announcement, sequel };
}
