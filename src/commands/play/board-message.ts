import { nameOf } from '../../game/catalogue.ts';
import { comparisonOf } from '../../game/challenges.ts';
import type { Started } from '../../game/starting.ts';
import type { Stop } from '../../game/typing.ts';
import { boardPicture } from '../../render/board-picture.ts';
import { drawEmoji } from '../../render/emoji.ts';
import { drawPng } from '../../render/raster/png.ts';
import { createScene } from '../../render/scene.ts';
import { buildAdvice } from '../hints/advice.ts';
import type { Request } from '../routing/request.ts';
import { elementsLeftForHeading, hasRulers, MAX_ELEMENTS, possibleLooks } from '../ui/board-size.ts';
import { escapeText } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { altText } from './alt-text.ts';
import { type BoardContext, createBoardContext } from './board-context.ts';
import { comparisonMessage } from './competition.ts';
import { controls } from './controls.ts';
import { heading } from './heading.ts';
import { pushMenu } from './push-menu.ts';
import type { PageSpan } from './push-pages.ts';

export interface BoardData extends Started {
  /** Whether a hint is being searched for. */
  readonly isSearching?: boolean;
  readonly stop?: Stop | undefined;
  readonly isOnlyD?: boolean;
  readonly wasOutdated?: boolean;
  /** The part of the push menu that was asked for. */
  readonly pages?: PageSpan | undefined;
}

function noteLines(
  { view, look, text }: BoardContext,
  { kept, replacesDamaged, isOnlyD, wasOutdated }: BoardData,
): string[] {
  return [
    ...(look === view.look ? [] : [look === 'image' ? text.board.tooLargeForEmoji : text.board.cannotAttach]),
    ...(kept ? [text.board.kept(escapeText(nameOf(kept.level)), kept.mode)] : []),
    ...(replacesDamaged ? [text.board.replacesDamaged] : []),
    ...(isOnlyD && !view.win ? [text.typing.onlyD] : []),
    ...(wasOutdated && !view.win ? [text.menu.outdated] : []),
  ];
}

function stillMessage(context: BoardContext, board: BoardData, canSwitch: boolean): Message {
  const { view, look, theme } = context;
  const { level, play } = view;
  const advice = buildAdvice(context, board.isSearching ?? false);
  const scene = createScene(level, play, view.lastSteps, advice.marks);
  const extras = { advice, stop: board.stop, notes: noteLines(context, board) };
  const menu = pushMenu(context, board.pages, scene.lastRun?.end);
  const common = { rows: controls(context, menu, canSwitch), isPrivate: view.mode === 'private' };

  if (look === 'emoji') {
    const lines = heading(context, extras, elementsLeftForHeading(level));
    return { ...common, content: `${lines}\n${drawEmoji(scene, theme, hasRulers(level))}` };
  }
  const attachment = drawPng(boardPicture(scene, theme));
  return {
    ...common,
    content: heading(context, extras, MAX_ELEMENTS),
    files: [{ name: 'board.png', attachment, description: altText(context, scene.facing) }],
  };
}

/** A won board is shown at once, and then again with its replay in place of the picture. */
export function boardMessage(
  board: BoardData,
  { sokoban, actor, canAttach, maxFileBytes }: Request,
): Message {
  const { view } = board;
  const looks = possibleLooks(view.level, canAttach);
  const context = createBoardContext(view, looks.includes(view.look) ? view.look : (looks[0] ?? view.look));
  const message = stillMessage(context, board, looks.length > 1);
  if (!view.win) return message;

  const comparison = comparisonOf(view);
  const announcement = async (): Promise<Message | undefined> =>
    comparison && (await sokoban.lobby.isNews(actor, comparison))
      ? comparisonMessage(view, comparison, context.text)
      : undefined;
  if (!canAttach) return { ...message, announcement };

  const sequel = async (): Promise<Message | undefined> => {
    const attachment = await sokoban.replay(actor, view, maxFileBytes);
    const description = context.text.alt.replay(nameOf(view.record), view.play.moves);
    return attachment && { ...message, files: [{ name: 'replay.gif', attachment, description }] };
  };
  return { ...message, announcement, sequel };
}
