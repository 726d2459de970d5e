import { ButtonStyle } from 'discord.js';
import { parseDay } from '../../game/daily/calendar.ts';
import type { LeaderboardView } from '../../game/scores/leaderboards.ts';
import { type Button, button } from '../ui/components.ts';
import { defineControls, FIELD, type IdField } from '../ui/control-id.ts';
import type { Text } from '../ui/text.ts';

/** As a `viewer`, this gives everyone who presses a private copy. */
export const ANYONE = '0';

/** `all`, `week`, `daily`, a date, or `level-<id>`. */
const view: IdField<LeaderboardView> = {
  pattern: /all|week|daily|[\d-]+|level-[\w-]{1,26}/,
  isValid: (text) => /^[a-z]/.test(text) || parseDay(text) === text,
  parse(text) {
    if (text === 'all' || text === 'week' || text === 'daily') return { kind: text };
    if (text.startsWith('level-')) return { kind: 'level', level: text.slice('level-'.length) };
    return { kind: 'daily', day: text };
  },
  format(view) {
    if (view.kind === 'level') return `level-${view.level}`;
    return (view.kind === 'daily' && view.day) || view.kind;
  },
};

export const scoreControls = defineControls({
  /** A page of a leaderboard. */
  ranks: { page: FIELD.page, viewer: FIELD.user, view: { ...view, defaultText: 'all' } },
  /** The first page of another leaderboard. */
  view: { viewer: FIELD.user, view },
  beat: { challenge: FIELD.id },
});

export function beatButton(challenge: string, text: Text): Button {
  const id = scoreControls.beat.id({ challenge });
  return button(id, { emoji: '⚔️', label: text.challenge.beatThis, style: ButtonStyle.Primary });
}
