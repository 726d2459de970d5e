import type { Measure } from './scores.ts';

/** A player's best solve of a level by one measure. */
export interface PersonalBest {
  readonly moves: number;
  /** Absent on a member's level whose winning game was gone before bests were kept. */
  readonly pushes?: number;
  /** Absent then too, and once the player's stored solutions have reached their limit. */
  readonly lurd?: string;
  /** Present unless the player made these moves here: they come from a file, or from a team's solve. */
  readonly isCopied?: true;
}

export type PersonalBests = Readonly<Partial<Record<Measure, PersonalBest>>>;

/** The fewest moves and the fewest pushes, which two different solves may hold. */
export type BestCounts = Readonly<Partial<Record<Measure, number>>>;
