import { ButtonStyle } from 'discord.js';
import { DIFFICULTIES, type Difficulty } from '../../engine/types.ts';
import { type Button, button } from '../ui/components.ts';
import { defineControls, FIELD, oneOf } from '../ui/control-id.ts';
import type { Text } from '../ui/text.ts';

const race = FIELD.id;

export const raceControls = defineControls({
  'race-join': { race },
  'race-leave': { race },
  'race-start': { race },
  'race-board': { race },
  /** Give up, behind ⋯. */
  'race-quit': { race },
  rematch: { race, difficulty: oneOf(DIFFICULTIES) },
});

export const rematchButton = (race: string, difficulty: Difficulty, label: string): Button =>
  button(raceControls.rematch.id({ race, difficulty }), { label, style: ButtonStyle.Success });

export const quitButton = (race: string, { races }: Text): Button =>
  button(raceControls['race-quit'].id({ race }), { label: races.buttons.quit, style: ButtonStyle.Danger });
