import { nextHintStep } from '../../game/hints/hints.ts';
import type { GameView } from '../../game/play/view.ts';
import { type Button, button } from '../ui/components.ts';
import { BOARD_FIELDS, defineControls } from '../ui/control-id.ts';

export const hintControls = defineControls({
  'hint-box': BOARD_FIELDS,
  'hint-way': BOARD_FIELDS,
  'hint-push': BOARD_FIELDS,
});

const STEP_CONTROLS = { price: 'hint-box', show: 'hint-way', push: 'hint-push' } as const;

export function hintButton({ id: game, revision, hint, isUnsolvable, event, isRacing }: GameView): Button {
  const id = hintControls[STEP_CONTROLS[nextHintStep(hint)]].id({ game, revision });
  return button(id, { emoji: '💡', disabled: isUnsolvable || isRacing || event !== undefined });
}
