import { ButtonStyle } from 'discord.js';
import { nextHintStep } from '../../game/hinting.ts';
import { wayBackOf } from '../../game/looking-back.ts';
import { pad } from '../pad.ts';
import type { Control } from '../ui/control-id.ts';
import { type ActionRow, type Button, type ButtonOptions, button, type Menu, row } from '../ui/message.ts';
import type { BoardContext } from './board-context.ts';
import { beatButton, dailyRows } from './competition.ts';

/** The pad and the menu keep their places on a won board too, so that one press too many lands on nothing. */
export function controls(context: BoardContext, pushes: Menu, canSwitch: boolean): ActionRow[] {
  const { view, look, text } = context;
  const control = (name: Control, face: ButtonOptions): Button =>
    button({ kind: 'board', control: name, game: view.id, revision: view.revision }, face);
  const other = look === 'image' ? 'emoji' : 'image';

  const { hint, deadEnd } = view;
  const wayBack = (name: Control, label: string): ActionRow[] => [
    row(control(name, { emoji: '⏮️', label, style: ButtonStyle.Danger })),
  ];
  const offered = wayBackOf(hint);
  const rewind = offered && wayBack('rewind', text.buttons.rewind(offered.moves));

  const tools = view.win
    ? [
        control('replay', { emoji: '🔁', label: text.buttons.replay }),
        ...(view.hasNext
          ? [control('next', { emoji: '⏭️', label: text.buttons.next, style: ButtonStyle.Success })]
          : []),
        ...(view.win.challenge ? [beatButton(view.win.challenge, text)] : []),
      ]
    : [
        control(`hint-${nextHintStep(hint)}`, {
          emoji: '💡',
          label: text.buttons.hint,
          disabled: view.isUnsolvable,
        }),
        button(
          { kind: 'type', game: view.id, revision: view.revision },
          { emoji: '⌨️', label: text.buttons.type },
        ),
        control('restart', { emoji: '🔄', label: text.buttons.restart, disabled: view.play.moves === 0 }),
        control(other, {
          emoji: other === 'image' ? '🖼️' : '🙂',
          label: text.buttons[other],
          disabled: !canSwitch,
        }),
      ];
  return [
    ...pad(control, view),
    row(pushes),
    row(...tools),
    ...(rewind ?? (deadEnd ? wayBack('back', text.buttons.back) : dailyRows(context))),
  ];
}
