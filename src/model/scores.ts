import type { DailyOutcome, Day } from './daily.ts';
import type { EventOutcome } from './events.ts';
import type { LevelRecord, Par } from './levels.ts';

export interface Score {
  readonly stars: number;
  readonly moves: number;
}

export interface WinResult extends Score {
  readonly pushes: number;
  readonly hinted: boolean;
}

/** Help that limits a solve to one star: hints showed over half of its pushes, or a solver saw the solution. */
export type Spoiler = 'hints' | 'solution';

export interface Solve {
  readonly level: string;
  readonly lurd: string;
  /** The number of pushes by each user. */
  readonly players: Readonly<Record<string, number>>;
  readonly at: number;
  readonly hinted: boolean;
  readonly spoiler?: Spoiler;
  readonly par: Par | null;
  /** The server's date at the win. Format 1 stored none, and always used UTC. */
  readonly day?: Day;
  readonly daily?: { readonly day: Day; readonly isOnTime: boolean };
}

export interface Credit {
  readonly user: string;
  readonly stars: number;
}

/** What one player earns with one solve. */
export interface Award extends Score {
  readonly user: string;
  readonly level: string;
  readonly solve: string;
  /** The day that it adds to the player's streak. */
  readonly streakDay?: Day;
  /** The moves of a solve that is the player's own, on their way to the personal bests. */
  readonly lurd?: string;
}

export const MEASURES = ['moves', 'pushes'] as const;

export type Measure = (typeof MEASURES)[number];

/** A level's record that a win broke or equalled. Before format 4 a first solve was one too, with no `previous`. */
export interface NewRecord {
  readonly measure: Measure;
  readonly count: number;
  readonly previous?: number;
}

/** A public win that others can try to beat. */
export interface ChallengeTarget extends WinResult {
  readonly id: string;
  readonly users: readonly string[];
}

export interface Challenge {
  readonly level: LevelRecord;
  readonly rival: ChallengeTarget;
}

/** `ms` is the winner's time in the race, from this win or an earlier one. With none, they have no place. */
export interface RaceOutcome {
  readonly ms?: number;
  readonly hinted?: true;
}

/** What a won board shows. */
export interface WinOutcome {
  readonly credits: readonly Credit[];
  readonly shared: boolean;
  readonly hinted?: boolean;
  readonly spoiler?: Spoiler;
  /** Whether it was the last unsolved level of its chapter for the player who won. */
  readonly endsChapter?: boolean;
  /** The par that the win was scored against. If it is absent, the level's current par is shown. */
  readonly par?: Par | null;
  /** If it is absent, the catalogue decides. */
  readonly hasNext?: boolean;
  /** Whether the level's pack had been removed. */
  readonly isPackGone?: boolean;
  /** Whether the win is the first solution of an imported level. */
  readonly publishes?: boolean;
  readonly records?: readonly NewRecord[];
  /** The solver's personal bests before this win. A team has none. */
  readonly bestsBefore?: Readonly<Partial<Record<Measure, number>>>;
  /** Whether it went on from moves that a review copied, and so is not ranked. */
  readonly isCopied?: true;
  /** Whether it repeats a win whose score a manager has removed, and so is not ranked. */
  readonly isRemoved?: true;
  readonly daily?: DailyOutcome;
  readonly event?: EventOutcome;
  /** Whether it was begun in an event that has ended since. */
  readonly missedEvent?: true;
  readonly race?: RaceOutcome;
  /** Whether the winner had yet to solve that day's puzzle. */
  readonly offersDaily?: true;
  /** The id of the challenge that it became: a public win, or one that beat a challenge. */
  readonly challenge?: string;
}

export type Totals = Readonly<Record<'stars' | 'levels' | 'moves', number>>;

/** Equal results share a rank. */
export type Ranked<Details> = Details & { readonly user: string; readonly rank: number };

export interface RankingPage<Details> {
  readonly players: number;
  readonly page: number;
  readonly pages: number;
  readonly rows: readonly Ranked<Details>[];
  readonly viewer: Ranked<Details> | undefined;
}
