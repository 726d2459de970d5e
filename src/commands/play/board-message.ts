import { levelName } from '../../game/levels/catalogue.ts';
import type { StartedGame } from '../../game/play/start.ts';
import type { EarlyStop } from '../../game/play/typed-moves.ts';
import { boardPicture } from '../../render/board-picture.ts';
import { drawEmoji } from '../../render/emoji.ts';
import { drawPng } from '../../render/raster/png.ts';
import { createScene } from '../../render/scene.ts';
import { buildAdvice } from '../hints/advice.ts';
import { elementsLeftForHeading, hasRulers, MAX_ELEMENTS, possibleStyles } from '../ui/board-size.ts';
import { row } from '../ui/components.ts';
import { escapeText } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { altText } from './alt-text.ts';
import { type BoardContext, createBoardContext } from './board-context.ts';
import { boardRows } from './controls.ts';
import { boardHeading } from './heading.ts';
import { type PageSpan, pushMenu } from './push-menu.ts';

/** A game, with anything else that its board should show this time. */
export interface BoardData extends StartedGame {
  /** Whether a hint is being searched for. */
  readonly isSearching?: boolean;
  readonly stop?: EarlyStop;
  readonly isOnlyD?: boolean;
  readonly wasOutdated?: boolean;
  /** The part of the push menu that was asked for. */
  readonly pages?: PageSpan;
}

function noteLines({ view, look, text }: BoardContext, board: BoardData): string[] {
  const { kept } = board;
  return [
    look !== view.look && (look === 'image' ? text.board.tooLargeForEmoji : text.board.cannotAttach),
    kept && text.board.kept(escapeText(levelName(kept.level)), kept.mode),
    board.replacesDamaged && text.board.replacesDamaged,
    board.isOnlyD && !view.win && text.typing.onlyD,
    board.wasOutdated && !view.win && text.menu.outdated,
  ].filter((line) => typeof line === 'string');
}

export function boardMessage(board: BoardData, canAttach: boolean): Message {
  const { view } = board;
  const looks = possibleStyles(view.level, canAttach);
  const context = createBoardContext(view, looks.includes(view.look) ? view.look : (looks[0] ?? view.look));
  const { look, theme } = context;
  const { level, play } = view;
  const advice = buildAdvice(context, board.isSearching ?? false);
  const scene = createScene(level, play, view.lastSteps, advice.marks);
  const extras = { advice, stop: board.stop, notes: noteLines(context, board) };
  const menu = pushMenu(context, board.pages, scene.lastRun?.end);
  const common = {
    rows: boardRows(context, row(menu), looks.length > 1),
    isPrivate: view.mode === 'private',
  };

  if (look === 'emoji') {
    const lines = boardHeading(context, extras, elementsLeftForHeading(level));
    return { ...common, content: `${lines}\n${drawEmoji(scene, theme, hasRulers(level))}` };
  }
  const attachment = drawPng(boardPicture(scene, theme));
  return {
    ...common,
    content: boardHeading(context, extras, MAX_ELEMENTS),
    files: [{ name: 'board.png', attachment, description: altText(context, scene.facing) }],
  };
}
