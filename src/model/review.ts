import type { SolutionReview } from '../engine/types.ts';
import type { LevelRecord } from './levels.ts';
import type { Preferences } from './settings.ts';

/** A player's latest review. It has only the costliest stretches. */
export interface Review extends SolutionReview {
  readonly id: string;
  readonly level: LevelRecord;
  readonly lurd: string;
  /** Whether the player did not make all of these moves here. A game that goes on from them is not ranked. */
  readonly isCopied: boolean;
  readonly style: Preferences;
}
