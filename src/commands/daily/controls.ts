import { ButtonStyle } from 'discord.js';
import { parseDay } from '../../game/daily/calendar.ts';
import { DAILY } from '../../game/levels/catalogue.ts';
import type { Day } from '../../model/daily.ts';
import { playButton } from '../levels/controls.ts';
import { ANYONE, scoreControls } from '../scores/controls.ts';
import { type Button, button } from '../ui/components.ts';
import { defineControls, FIELD, type IdField } from '../ui/control-id.ts';
import type { Text } from '../ui/text.ts';

const day: IdField<Day> = { ...FIELD.id, isValid: (text) => parseDay(text) === text };

export const dailyControls = defineControls({ share: { day }, solution: { day }, remind: {} });

export const playDailyButton = (day: Day, { packs }: Text): Button =>
  playButton(`${DAILY} ${day}`, 'private', packs.play);

export const resultsButton = (day: Day, { daily }: Text): Button =>
  button(scoreControls.view.id({ viewer: ANYONE, view: { kind: 'daily', day } }), { label: daily.results });

export const solutionButton = (day: Day, { daily }: Text): Button =>
  button(dailyControls.solution.id({ day }), { label: daily.solution });

export const shareButton = (day: Day, { daily }: Text): Button =>
  button(dailyControls.share.id({ day }), { label: daily.share, style: ButtonStyle.Success });

export const remindButton = ({ daily }: Text): Button =>
  button(dailyControls.remind.id({}), { label: daily.remind });
