import type { Difficulty, LevelStyle } from '../engine/types.ts';
import type { DailyWin, Day } from './daily.ts';

export interface Par {
  readonly moves: number;
  readonly proven: boolean;
}

export interface DailySource {
  readonly kind: 'daily';
  readonly day: Day;
  /** The server's date when the player opened it. */
  readonly begunOn: Day;
  /** The server's time zone then. Absent before format 6. */
  readonly zone?: string;
  /** The player's streak that ends unless they solve this puzzle. */
  readonly streak?: number;
  /** The player's win from an earlier game. */
  readonly first?: DailyWin;
}

export interface RaceSource {
  readonly kind: 'race';
  readonly race: string;
  readonly difficulty: Difficulty;
  /** The start by Discord's clock, and the end by the bot's. */
  readonly stampedAt: number;
  readonly endsAt: number;
}

export type LevelSource =
  | DailySource
  | RaceSource
  | { readonly kind: 'random'; readonly difficulty: Difficulty; readonly style?: LevelStyle }
  /** `pack` is an id. A level with no par had no known solution when it was read. */
  | { readonly kind: 'server'; readonly pack: string }
  | { readonly kind: 'draft' };

/** All that a game needs of a level. Each game has its own copy, so editing a pack cannot damage it. */
export interface LevelRecord {
  /** A hash of `rows`. */
  readonly id: string;
  readonly rows: readonly string[];
  readonly pack: string;
  readonly number: number;
  readonly title?: string;
  readonly author?: string;
  readonly chapter?: string;
  readonly tip?: string;
  readonly par?: Par;
  /** Absent on built-in levels and the operator's. */
  readonly source?: LevelSource;
}

/** The shortest known solution of a level. `proven` with no solution means that the level has none. */
export interface BestSolution {
  readonly solution?: string;
  readonly proven: boolean;
  /** The longest time that the solver has been given for it. */
  readonly seconds: number;
}
