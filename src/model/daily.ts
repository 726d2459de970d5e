import type { PickedRole, PostChannel } from './posts.ts';

export interface DailyChannel extends PostChannel {
  /** The role that each post pings. */
  readonly role?: PickedRole & { readonly canPing: boolean };
}

/** A calendar date, such as `2026-12-25`. Dates sort as text. */
export type Day = string;

/** A player's first win of a daily puzzle in one scope. Only that one is ranked. */
export interface DailyWin {
  readonly stars: number;
  readonly moves: number;
  readonly pushes: number;
  readonly hinted: boolean;
  /** Present if the player made it with no undo or restart. */
  readonly isFlawless?: true;
  readonly solve: string;
  /** Whether it counts for the day's results and for streaks. */
  readonly isOnTime: boolean;
}

export interface DailyOutcome {
  /** The ranked win: this one, or an earlier one. A puzzle that is too old has none. */
  readonly first?: DailyWin;
  readonly isFirst: boolean;
  /** Present if the win counted for streaks. */
  readonly streaks?: { readonly own: number; readonly server?: number };
}
