import { dailyDifficulty } from '../../game/daily/puzzles.ts';
import { dailySource, raceSource } from '../../game/levels/level-kinds.ts';
import type { Names } from '../../game/names.ts';
import { isOpenChallenge } from '../../game/play/view.ts';
import { shorten } from '../../game/text.ts';
import { boardPicture, chooseTileSize } from '../../render/board-picture.ts';
import { drawEmoji } from '../../render/emoji.ts';
import { type Picture, SHAPES } from '../../render/picture.ts';
import { drawPng } from '../../render/raster/png.ts';
import { createScene, type Scene } from '../../render/scene.ts';
import { canZoom, cropBoard, findViewport } from '../../render/zoom.ts';
import { buildAdvice } from '../hints/advice.ts';
import { pushMenu } from '../push-menu/menu.ts';
import type { Request } from '../routing/request.ts';
import { chooseStyle, hasRulers } from '../ui/board-size.ts';
import { row } from '../ui/components.ts';
import { escapeText, joinLines, joinParts, playerName, smallPrint } from '../ui/format.ts';
import { galleryBlock, gridBlocks, textBlock } from '../ui/layout.ts';
import type { Layout, MessageFile } from '../ui/message.ts';
import { shownLevelName, translateLevelText } from '../ui/text.ts';
import { altText } from './alt-text.ts';
import { type BoardContext, type BoardData, createBoardContext } from './board-context.ts';
import { boardPad } from './controls.ts';
import { statusBlock } from './status.ts';
import { winBlocks } from './win-text.ts';

/** A longer title or author would take several lines of a phone's screen. */
const MAX_TITLE = 40;

/** In a direct message a board can only be the reader's, and that of a daily puzzle or a race is always private. */
function ownerText({ view, text, names }: BoardContext, isDirect: boolean): string | undefined {
  if (view.mode === 'solo') return text.board.solo(playerName(view.starter, names, text));
  if (view.mode === 'together') return isDirect ? undefined : text.board.shared;
  if (view.event) return `🏆 ${escapeText(shorten(view.event.name ?? text.events.unnamed, MAX_TITLE))}`;
  return dailySource(view.record) || raceSource(view.record) ? undefined : text.board.private;
}

/** The level, and whose board it is. A level's own title fills a phone's line, so the rest then goes under it. */
function titleText(context: BoardContext, isDirect: boolean): string {
  const { view, text } = context;
  const { title, author } = view.record;
  const [daily, race] = [dailySource(view.record), raceSource(view.record)];
  const difficulty = daily ? dailyDifficulty(daily.day) : race?.difficulty;
  const quote = (words: string): string => escapeText(shorten(words, MAX_TITLE));
  const name = joinParts(
    `**${escapeText(shownLevelName(view.record, text))}**`,
    title && quote(translateLevelText(text, title)),
    difficulty && text.daily.difficulty[difficulty],
  );
  const details = joinParts(author && text.board.by(quote(author)), ownerText(context, isDirect));
  return title || author ? joinLines(name, smallPrint(details)) : joinParts(name, details);
}

/** A zoomed picture follows the player, and widens to take in any box that a hint or a dead end marks. */
function gamePicture({ view, theme }: BoardContext, scene: Scene): Picture {
  const numbered = { ...scene, hasGoalNumbers: !view.win };
  if (!view.isZoomed || view.win || !canZoom(view.level)) return boardPicture(numbered, theme);
  const viewport = findViewport(view.level, [view.play.player, ...scene.marks.keys()]);
  const size = chooseTileSize({ width: viewport.columns, height: viewport.rows });
  return cropBoard(boardPicture(numbered, theme, size), viewport, size);
}

/**
 * Discord's chat is anchored at the bottom, so the controls come last and never change height: whatever
 * changes stands above them. A `replay` takes the place of the board. Above Beat this it would give the answer
 * away, so there it stands beside the board, covered as a spoiler.
 */
export function boardMessage(
  board: BoardData,
  names: Names,
  request: Pick<Request, 'actor' | 'canDraw'>,
  replay?: MessageFile,
): Layout {
  const { view } = board;
  const { level, play } = view;
  const context = createBoardContext(view, chooseStyle(level, request.canDraw, view.look), names);
  const { look, theme } = context;
  const isDirect = request.actor.server === undefined;
  const advice = buildAdvice(context, board.isSearching ?? false);
  const scene = createScene(level, play, view.lastSteps, advice.marks);

  const title = titleText(context, isDirect);
  const isCovered = replay !== undefined && isOpenChallenge(view);
  const drawBoard = (): MessageFile => ({
    name: 'board.png',
    attachment: drawPng(SHAPES[isCovered ? 'square' : 'wide'](gamePicture(context, scene))),
    description: altText(context, scene.facing),
  });
  const still = isCovered || (!replay && look === 'image') ? [drawBoard()] : [];
  const files = replay ? [replay, ...still] : still;
  const top =
    files.length > 0
      ? [textBlock(title), galleryBlock(files.toReversed(), isCovered ? replay : undefined)]
      : gridBlocks(title, drawEmoji(scene, theme, hasRulers(level)));
  const bottom = view.win
    ? winBlocks(context, view.win, board, isDirect)
    : [
        statusBlock(context, board, advice, request.actor.user),
        ...boardPad(context),
        row(pushMenu(context, board, scene.lastRun?.end)),
      ];
  return { blocks: [...top, ...bottom], files, isPrivate: view.mode === 'private' };
}
