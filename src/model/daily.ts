export interface DailyChannel {
  readonly id: string;
  /** The language of the posts. */
  readonly locale: string;
}

/** Why Discord refused a daily post. */
export type PostProblem = 'no-channel' | 'no-permission' | 'refused';

/** A calendar date, such as `2026-12-25`. Dates sort as text. */
export type Day = string;

/** A player's first win of a daily puzzle in one scope. Only that one is ranked. */
export interface DailyWin {
  readonly stars: number;
  readonly moves: number;
  readonly pushes: number;
  readonly hinted: boolean;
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
