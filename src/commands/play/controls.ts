import { ButtonStyle } from 'discord.js';
import { rewindPoint } from '../../game/play/history.ts';
import { solvedDailyButtons } from '../daily/controls.ts';
import { hintButton } from '../hints/controls.ts';
import { beatButton } from '../scores/controls.ts';
import { type ActionRow, button, buttonRow, type NamedButton, padRows } from '../ui/components.ts';
import { BOARD_FIELDS, defineControls } from '../ui/control-id.ts';
import type { BoardContext } from './board-context.ts';

export const playControls = defineControls({
  left: BOARD_FIELDS,
  up: BOARD_FIELDS,
  right: BOARD_FIELDS,
  down: BOARD_FIELDS,
  undo: BOARD_FIELDS,
  redo: BOARD_FIELDS,
  restart: BOARD_FIELDS,
  replay: BOARD_FIELDS,
  back: BOARD_FIELDS,
  rewind: BOARD_FIELDS,
  next: BOARD_FIELDS,
  image: BOARD_FIELDS,
  emoji: BOARD_FIELDS,
  /** The push menu. */
  push: BOARD_FIELDS,
  /** The Type moves button, and the form that it opens. */
  type: BOARD_FIELDS,
  typed: BOARD_FIELDS,
});

/** A won board keeps the pad and the menu in place, so that one press too many does nothing. */
export function boardRows(
  { view, look, text }: BoardContext,
  pushes: ActionRow,
  canSwitch: boolean,
): ActionRow[] {
  const { hint, win } = view;
  const { buttons } = text;
  const id = { game: view.id, revision: view.revision };
  const control: NamedButton<keyof typeof playControls> = (name, options) =>
    button(playControls[name].id(id), options);
  const other = look === 'image' ? 'emoji' : 'image';

  const tools = win
    ? [
        control('replay', { emoji: '🔁', label: buttons.replay }),
        view.hasNext && control('next', { emoji: '⏭️', label: buttons.next, style: ButtonStyle.Success }),
        win.challenge ? beatButton(win.challenge, text) : undefined,
      ]
    : [
        hintButton(view, text),
        control('type', { emoji: '⌨️', label: buttons.type }),
        control('restart', { emoji: '🔄', label: buttons.restart, disabled: view.play.moves === 0 }),
        control(other, {
          emoji: other === 'image' ? '🖼️' : '🙂',
          label: buttons[other],
          disabled: !canSwitch,
        }),
      ];
  const rewind = rewindPoint(hint);
  const goBack = { emoji: '⏮️', style: ButtonStyle.Danger } as const;
  const lastRow = rewind
    ? [control('rewind', { ...goBack, label: buttons.rewind(rewind.moves) })]
    : view.deadEnd
      ? [control('back', { ...goBack, label: buttons.back })]
      : solvedDailyButtons(view, text);
  return [...padRows(control, view), pushes, ...buttonRow(...tools), ...buttonRow(...lastRow)];
}
