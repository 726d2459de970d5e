// Buttons that do what a bare command does. Help has all three, and a refusal or a notice may have one.
import { ButtonStyle } from 'discord.js';
import { type Button, button } from '../ui/components.ts';
import { defineControls } from '../ui/control-id.ts';
import type { Text } from '../ui/text.ts';

export const helpControls = defineControls({ play: {}, 'play-own': {}, today: {}, browse: {} });

export const startButton = (label: string): Button =>
  button(helpControls.play.id({}), { label, style: ButtonStyle.Primary });

export const playOwnButton = ({ buttons }: Text): Button =>
  button(helpControls['play-own'].id({}), { label: buttons.playMyOwn });

export const todayButton = ({ buttons }: Text): Button =>
  button(helpControls.today.id({}), { label: buttons.daily });

export const levelsButton = ({ buttons }: Text): Button =>
  button(helpControls.browse.id({}), { label: buttons.levels });
