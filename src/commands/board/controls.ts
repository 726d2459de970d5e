import { ButtonStyle } from 'discord.js';
import { nextHintStep } from '../../game/hinting.ts';
import { wayBackOf } from '../../game/looking-back.ts';
import type { Control } from '../control-ids.ts';
import { type Button, type ButtonFace, button, type Menu, type Row, row } from '../message.ts';
import { pad } from '../pad.ts';
import { beatButton, dailyRows } from './contest.ts';
import type { Telling } from './telling.ts';

/** The pad and the menu keep their places on a won board too, so that one press too many lands on nothing. */
export function controls(telling: Telling, pushes: Menu, canSwitch: boolean): Row[] {
  const { view, shown, text } = telling;
  const control = (name: Control, face: ButtonFace): Button =>
    button({ kind: 'board', control: name, game: view.id, revision: view.revision }, face);
  const other = shown === 'image' ? 'emoji' : 'image';

  const { hint, deadEnd } = view;
  const wayBack = (name: Control, label: string): Row[] => [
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
    ...(rewind ?? (deadEnd ? wayBack('back', text.buttons.back) : dailyRows(telling))),
  ];
}
