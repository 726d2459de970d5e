import { ButtonStyle } from 'discord.js';
import { GALLERY_REFERENCE } from '../../game/levels/catalogue.ts';
import type { Mode } from '../../model/settings.ts';
import { type Button, button } from '../ui/components.ts';
import { defineControls, FIELD, type IdField, oneOf } from '../ui/control-id.ts';
import { MODE } from '../ui/options.ts';
import type { Text } from '../ui/text.ts';

/** A mode, or `any` for none, which leaves it to the server's default. */
const mode: IdField<Mode | undefined> = {
  pattern: oneOf([...MODE.values, 'any']).pattern,
  parse: MODE.find,
  format: (mode) => mode ?? 'any',
};

export const levelControls = defineControls({
  open: { mode, level: FIELD.text },
  /** Opens the level picker in a message of its own. */
  'browse-pack': { pack: FIELD.text },
  /** A page of the level picker, and its two menus. A place is a chapter of `pack`, or any pack. */
  levels: { mode, page: FIELD.page, pack: FIELD.text },
  'pick-level': { mode },
  'pick-place': { mode, pack: FIELD.text },
  /** The menus that older pickers have instead of `pick-place`. */
  'pick-pack': { mode },
  'pick-chapter': { mode, pack: FIELD.text },
});

/** Begins the value of a pack in `pick-place`. A chapter's value is its page, and its first level's place. */
export const PACK_VALUE = 'pack:';

export const galleryButton = ({ picker }: Text): Button =>
  button(levelControls['browse-pack'].id({ pack: GALLERY_REFERENCE }), { label: picker.gallery });

/** `level` is a reference from the catalogue, or the whole name of a level that is in no pack. */
export const playButton = (level: string, mode: Mode | undefined, label: string, disabled = false): Button =>
  button(levelControls.open.id({ mode, level }), { label, style: ButtonStyle.Primary, disabled });
