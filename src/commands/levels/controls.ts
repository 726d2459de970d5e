import { ButtonStyle } from 'discord.js';
import type { Mode } from '../../model/games.ts';
import { type Button, button } from '../ui/components.ts';
import { defineControls, FIELD, type IdField, oneOf } from '../ui/control-id.ts';
import { MODE } from '../ui/options.ts';

/** The mode that the level picker was opened with, or `any` for none. */
const mode: IdField<Mode | undefined> = {
  pattern: oneOf([...MODE.values, 'any']).pattern,
  parse: MODE.find,
  format: (mode) => mode ?? 'any',
};

export const levelControls = defineControls({
  open: { mode: oneOf(MODE.values), level: FIELD.text },
  /** A page of the level picker, and its three menus. */
  levels: { mode, page: FIELD.page, pack: FIELD.text },
  'pick-level': { mode },
  'pick-pack': { mode },
  'pick-chapter': { mode, pack: FIELD.text },
});

/** `level` is any text that `/sokoban start` accepts. */
export const playButton = (level: string, mode: Mode, label: string, disabled = false): Button =>
  button(levelControls.open.id({ mode, level }), { label, style: ButtonStyle.Primary, disabled });
