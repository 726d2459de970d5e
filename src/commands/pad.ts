import { ButtonStyle } from 'discord.js';
import type { Direction } from '../engine/types.ts';
import { MOVES } from './ui/control-id.ts';
import { type ActionRow, type Button, type ButtonOptions, row } from './ui/message.ts';

export const ARROWS: Readonly<Record<Direction, string>> = { l: '⬅️', u: '⬆️', r: '➡️', d: '⬇️' };

type Arrow = 'left' | 'up' | 'right' | 'down';

/** The arrows with undo and redo, laid out alike on a board and in the editor. */
export function pad(
  control: (name: Arrow | 'undo' | 'redo', face: ButtonOptions) => Button,
  { canUndo, canRedo, win }: { canUndo: boolean; canRedo: boolean; win?: unknown },
): ActionRow[] {
  const arrow = (name: Arrow): Button =>
    control(name, { emoji: ARROWS[MOVES[name]], style: ButtonStyle.Primary, disabled: win !== undefined });
  return [
    row(
      control('undo', { emoji: '↩️', disabled: !canUndo }),
      arrow('up'),
      control('redo', { emoji: '↪️', disabled: !canRedo }),
    ),
    row(arrow('left'), arrow('down'), arrow('right')),
  ];
}
