import { ButtonStyle } from 'discord.js';
import { dailySource, raceSource } from '../../game/levels/level-kinds.ts';
import { type GameView, isOpenChallenge } from '../../game/play/view.ts';
import { resultsButton, shareButton } from '../daily/controls.ts';
import { standingsButton } from '../events/controls.ts';
import { levelsButton, todayButton } from '../help/controls.ts';
import { hintButton } from '../hints/controls.ts';
import { rematchButton } from '../races/controls.ts';
import { beatButton, scoreControls } from '../scores/controls.ts';
import { type ActionRow, type Button, button, type NamedButton, padRows } from '../ui/components.ts';
import { BOARD_FIELDS, defineControls } from '../ui/control-id.ts';
import type { BoardContext } from './board-context.ts';

export const playControls = defineControls({
  left: BOARD_FIELDS,
  up: BOARD_FIELDS,
  right: BOARD_FIELDS,
  down: BOARD_FIELDS,
  undo: BOARD_FIELDS,
  redo: BOARD_FIELDS,
  back: BOARD_FIELDS,
  next: BOARD_FIELDS,
  /** Try again. */
  replay: BOARD_FIELDS,
  /** The push menu. */
  push: BOARD_FIELDS,
  /** ⋯, which opens a private message with more buttons. */
  more: BOARD_FIELDS,

  // Only on boards that an earlier release drew. `typed` is the form that `type` opens.
  restart: BOARD_FIELDS,
  rewind: BOARD_FIELDS,
  image: BOARD_FIELDS,
  emoji: BOARD_FIELDS,
  type: BOARD_FIELDS,
  typed: BOARD_FIELDS,
});

const buttonsFor =
  ({ id: game, revision }: GameView): NamedButton<keyof typeof playControls> =>
  (name, options) =>
    button(playControls[name].id({ game, revision }), options);

export function boardPad({ view }: BoardContext): ActionRow[] {
  const control = buttonsFor(view);
  return padRows(control, view, [hintButton(view), control('more', { label: '⋯' })]);
}

export const backButton = ({ view, text }: BoardContext): Button =>
  buttonsFor(view)('back', { label: text.buttons.back, style: ButtonStyle.Danger });

function winChallengeButton({ view, text }: BoardContext): Button | undefined {
  const { win, play, record } = view;
  if (!win?.challenge || !isOpenChallenge(view)) return undefined;
  const id = scoreControls.beat.id({ challenge: win.challenge });
  return { ...beatButton(id, play.moves, record.par, text), emoji: undefined };
}

/**
 * It must fit one line of a phone, so it has three buttons at most, without emoji. It then stands where the
 * push menu stood, and a tap too many on the pad hits no button. `offersDaily` says whether Daily had room.
 */
export function winButtons(context: BoardContext): { buttons: Button[]; offersDaily: boolean } {
  const { view, text } = context;
  const { win, hasNext, record, dailyWin } = view;
  const control = buttonsFor(view);
  const again = control('replay', { label: text.buttons.tryAgain });
  const day = dailyWin && dailySource(record)?.day;
  if (day) return { buttons: [shareButton(day, text), again, resultsButton(day, text)], offersDaily: false };
  const race = raceSource(record);
  if (race) {
    const rematch = rematchButton(race.race, race.difficulty, text.races.buttons.rematch);
    return { buttons: [rematch, levelsButton(text)], offersDaily: false };
  }
  const next = hasNext
    ? control('next', { label: text.buttons.next, style: ButtonStyle.Success })
    : levelsButton(text);
  const third = win?.event ? standingsButton(text) : winChallengeButton(context);
  const daily = !third && win?.offersDaily ? [todayButton(text)] : [];
  return { buttons: [next, again, ...(third ? [third] : daily)], offersDaily: daily.length > 0 };
}
