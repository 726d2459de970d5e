import { ButtonStyle } from 'discord.js';
import { parseDay } from '../../game/daily/calendar.ts';
import type { LeaderboardView } from '../../game/scores/leaderboards.ts';
import { isUnbeatable } from '../../game/scores/scoring.ts';
import type { Par } from '../../model/levels.ts';
import { type Button, button } from '../ui/components.ts';
import { type ControlId, defineControls, FIELD, type IdField } from '../ui/control-id.ts';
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
  /** Beat this, for whatever a level's record is when it is pressed. */
  'beat-record': { level: FIELD.id },
});

/** `moves` is the result to beat. */
export function beatButton(id: ControlId, moves: number, par: Par | undefined, { challenge }: Text): Button {
  const label = isUnbeatable(moves, par) ? challenge.matchThis : challenge.beatThis;
  return button(id, { emoji: '⚔️', label, style: ButtonStyle.Primary });
}
