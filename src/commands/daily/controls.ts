import { ButtonStyle } from 'discord.js';
import { DAILY } from '../../game/catalogue.ts';
import type { Day } from '../../game/types.ts';
import { playButton } from '../levels/controls.ts';
import { ANYONE } from '../lobby/lobby-ids.ts';
import { type Button, button } from '../ui/message.ts';
import type { Text } from '../ui/text.ts';

export const playDailyButton = (day: Day, text: Text): Button =>
  playButton(`${DAILY} ${day}`, 'private', text);

export const resultsButton = (day: Day, { daily }: Text): Button =>
  button({ kind: 'view', viewer: ANYONE, view: { kind: 'daily', day } }, { label: daily.results });

export const shareButton = (day: Day, { daily }: Text): Button =>
  button({ kind: 'share', day }, { label: daily.share, style: ButtonStyle.Success });

export const solutionButton = (day: Day, { daily }: Text): Button =>
  button({ kind: 'solution', day }, { label: daily.solution });
