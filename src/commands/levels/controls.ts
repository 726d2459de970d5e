import { ButtonStyle } from 'discord.js';
import type { Mode } from '../../model/settings.ts';
import { type Button, button } from '../ui/components.ts';
import { defineControls, FIELD, type IdField, oneOf } from '../ui/control-id.ts';
import { MODE } from '../ui/options.ts';

/** A mode, or `any` for none, which leaves it to the server's default. */
const mode: IdField<Mode | undefined> = {
  pattern: oneOf([...MODE.values, 'any']).pattern,
  parse: MODE.find,
  format: (mode) => mode ?? 'any',
};

export const levelControls = defineControls({
  open: { mode, level: FIELD.text },
  /** A page of the level picker, and its three menus. */
  levels: { mode, page: FIELD.page, pack: FIELD.text },
  'pick-level': { mode },
  'pick-pack': { mode },
  'pick-chapter': { mode, pack: FIELD.text },
});

/** `level` is any text that `/sokoban start` accepts. */
export const playButton = (level: string, mode: Mode | undefined, label: string, disabled = false): Button =>
  button(levelControls.open.id({ mode, level }), { label, style: ButtonStyle.Primary, disabled });
