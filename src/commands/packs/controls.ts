import { type Button, button } from '../ui/components.ts';
import { defineControls, FIELD, oneOf } from '../ui/control-id.ts';
import type { Text } from '../ui/text.ts';

export const packControls = defineControls({
  /** A page of the server's packs, and its menu. */
  packs: { page: FIELD.page },
  'pick-report': {},
  /** `ask` asks whether to remove the pack. */
  pack: { action: oneOf(['show', 'ask', 'remove']), pack: FIELD.id },
  /** `halt` is a moderator's `finish`, which does not show them the import's progress. */
  import: { action: oneOf(['show', 'finish', 'cancel', 'halt']), id: FIELD.id },
});

export const allPacksButton = ({ packs }: Text): Button =>
  button(packControls.packs.id({ page: 1 }), { label: packs.all });
