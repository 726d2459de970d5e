import type { EarlyStop, Level } from '../../engine/types.ts';
import type { Names } from '../../game/names.ts';
import type { GoalList } from '../../game/play/actions.ts';
import type { StartedGame } from '../../game/play/seat-game.ts';
import type { GameView } from '../../game/play/view.ts';
import type { RaceProgress } from '../../game/races/progress.ts';
import type { BoardStyle } from '../../model/settings.ts';
import { createCoordinateFormatter } from '../../render/emoji.ts';
import { toLetters } from '../../render/lettering.ts';
import { numberGoals } from '../../render/names.ts';
import { getTheme, type Theme } from '../../render/themes.ts';
import type { PageSpan } from '../push-menu/choices.ts';
import { hasRulers } from '../ui/board-size.ts';
import { getText, type Text } from '../ui/text.ts';

/** A game, with anything else that its board should show this time. */
export interface BoardData extends StartedGame {
  /** Whether a hint is being searched for. */
  readonly isSearching?: boolean;
  readonly stop?: EarlyStop;
  readonly isOnlyD?: boolean;
  readonly wasOutdated?: boolean;
  /** Whether a review has just opened it with moves that keep its win from being ranked. */
  readonly isCopied?: boolean;
  /** How its race stood a moment ago. */
  readonly race?: RaceProgress;
  /** The place that its win has in a race. */
  readonly place?: number;
  /** The part of the push menu that was asked for. */
  readonly pages?: PageSpan;
  readonly goalList?: GoalList;
}

/** A game with the look, theme and language that all parts of its message share. */
export interface BoardContext {
  readonly view: GameView;
  readonly look: BoardStyle;
  readonly theme: Theme;
  readonly text: Text;
  readonly names: Names;
  /** Names a square by the board's rulers if it has them, or else by row and column. */
  readonly squareName: (square: number) => string;
  /** Names the box on a square: by its letter in an image, or else by its square. */
  readonly boxName: (square: number) => string;
  /** Names a goal: by its number in an image, or else by its square. */
  readonly goalName: (square: number) => string;
}

/** Names a square by its row and column, counting from 1. */
export const rowAndColumn = ({ width }: Level, square: number, { board }: Text): string =>
  board.place(Math.floor(square / width) + 1, (square % width) + 1);

export function createBoardContext(view: GameView, look: BoardStyle, names: Names): BoardContext {
  const { level, play } = view;
  const text = getText(view.locale);
  const counted = (square: number): string => rowAndColumn(level, square, text);
  const squareName = look === 'emoji' && hasRulers(level) ? createCoordinateFormatter(level) : counted;
  const boxName =
    look === 'image' ? (square: number): string => toLetters(play.boxes.indexOf(square)) : squareName;
  const goalName =
    look === 'image' ? (square: number): string => String(numberGoals(level).get(square)) : squareName;
  return { view, look, theme: getTheme(view.theme), text, names, squareName, boxName, goalName };
}
