import { nextHintStep } from '../../game/hints/hints.ts';
import type { GameView } from '../../game/play/view.ts';
import { type Button, button } from '../ui/components.ts';
import { BOARD_FIELDS, defineControls } from '../ui/control-id.ts';
import type { Text } from '../ui/text.ts';

export const hintControls = defineControls({
  'hint-box': BOARD_FIELDS,
  'hint-way': BOARD_FIELDS,
  'hint-push': BOARD_FIELDS,
});

export function hintButton(view: GameView, { buttons }: Text): Button {
  const id = hintControls[`hint-${nextHintStep(view.hint)}`].id({ game: view.id, revision: view.revision });
  return button(id, { emoji: '💡', label: buttons.hint, disabled: view.isUnsolvable });
}
