import { ButtonStyle } from 'discord.js';
import { nextHintStep } from '../../game/hinting.ts';
import { wayBackOf } from '../../game/looking-back.ts';
import type { GameView, Look } from '../../game/types.ts';
import type { Control } from '../button-ids.ts';
import { type Button, type ButtonFace, button, type Row, row } from '../message.ts';
import { text } from '../text.ts';

/** The pad keeps its place on a won board too, so that one press too many lands on nothing. */
export function controls(view: GameView, shown: Look, canSwitch: boolean): Row[] {
  const control = (name: Control, face: ButtonFace): Button =>
    button({ kind: 'board', control: name, game: view.id, revision: view.revision }, face);
  const arrow = (name: Control, emoji: string): Button =>
    control(name, { emoji, style: ButtonStyle.Primary, disabled: view.win !== undefined });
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
      ]
    : [
        control(`hint-${nextHintStep(hint)}`, {
          emoji: '💡',
          label: text.buttons.hint,
          disabled: view.isUnsolvable,
        }),
        control('restart', { emoji: '🔄', label: text.buttons.restart, disabled: view.play.moves === 0 }),
        control(other, {
          emoji: other === 'image' ? '🖼️' : '🙂',
          label: text.buttons[other],
          disabled: !canSwitch,
        }),
      ];
  return [
    row(
      control('undo', { emoji: '↩️', disabled: !view.canUndo }),
      arrow('up', '⬆️'),
      control('redo', { emoji: '↪️', disabled: !view.canRedo }),
    ),
    row(arrow('left', '⬅️'), arrow('down', '⬇️'), arrow('right', '➡️')),
    row(...tools),
    ...(rewind ?? (deadEnd ? wayBack('back', text.buttons.back) : [])),
  ];
}
