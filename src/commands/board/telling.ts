import type { Level } from '../../engine/types.ts';
import type { GameView, Look } from '../../game/types.ts';
import { createCoordinateFormatter } from '../../render/emoji.ts';
import { toLetters } from '../../render/lettering.ts';
import { getTheme, type Theme } from '../../render/themes.ts';
import { type Text, textFor } from '../text.ts';
import { hasRulers } from './fit.ts';

/** A game with the look, theme and language that all parts of its message share. */
export interface Telling {
  readonly view: GameView;
  readonly shown: Look;
  readonly theme: Theme;
  readonly text: Text;
  /** Names a square by the rulers if the board has them, and else by counting. */
  readonly placeOf: (square: number) => string;
  /** Names the box on a square: by its letter in an image, and else by its place. */
  readonly boxAt: (square: number) => string;
}

/** Names a square by its row and column, counting from 1. */
export const countedPlace = ({ width }: Level, square: number, { board }: Text): string =>
  board.place(Math.floor(square / width) + 1, (square % width) + 1);

export function tellingOf(view: GameView, shown: Look): Telling {
  const { level, play } = view;
  const text = textFor(view.locale);
  const counted = (square: number): string => countedPlace(level, square, text);
  const placeOf = shown === 'emoji' && hasRulers(level) ? createCoordinateFormatter(level) : counted;
  const boxAt =
    shown === 'image' ? (square: number): string => toLetters(play.boxes.indexOf(square)) : placeOf;
  return { view, shown, theme: getTheme(view.theme), text, placeOf, boxAt };
}
