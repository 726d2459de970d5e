import { ButtonStyle } from 'discord.js';
import type { Mode } from '../../game/types.ts';
import { type Button, button } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';

/** `level` is any text that `start` takes. */
export const playButton = (level: string, mode: Mode, { packs }: Text, disabled = false): Button =>
  button({ kind: 'open', mode, level }, { label: packs.play, style: ButtonStyle.Primary, disabled });
