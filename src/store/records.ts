// The stored format; docs/storage.md shows where each record lives. A change that an older
// record would not survive needs a new FORMAT_VERSION and a migration.
import type { Action, Play } from '../engine/types.ts';

export const FORMAT_VERSION = 1;

export type Mode = 'together' | 'solo' | 'private';
export type Look = 'image' | 'emoji';

export interface Par {
  readonly moves: number;
  readonly proven: boolean;
}

/** A level with all that a game needs of it, so that editing its pack cannot damage the game. */
export interface LevelRecord {
  /** A hash of `rows`. */
  readonly id: string;
  readonly rows: readonly string[];
  readonly pack: string;
  readonly number: number;
  readonly title?: string | undefined;
  readonly tip?: string | undefined;
  readonly par?: Par | undefined;
}

/** The part of a game that presses leave alone. */
export interface GameSetup {
  readonly version: number;
  readonly channel: string;
  readonly level: LevelRecord;
  readonly mode: Mode;
  readonly starter: string;
  readonly startedAt: number;
  /** Whether the board explains the goal of the game. */
  readonly intro: boolean;
}

/** An unbroken run of actions by one person on one board message. */
export interface Run {
  readonly user: string;
  /** Absent after a slash command, whose board has yet to be pressed. */
  readonly board?: string | undefined;
  readonly fromRevision: number;
  readonly lastAt: number;
}

export interface Credit {
  readonly user: string;
  readonly stars: number;
}

export interface GameState {
  readonly revision: number;
  readonly play: Play;
  /** The moves in the undo history, those before a restart included. */
  readonly historyMoves: number;
  readonly run?: Run | undefined;
  /** Present while the position is won. */
  readonly win?: { readonly credits: readonly Credit[]; readonly shared: boolean } | undefined;
}

export interface HistoryEntry {
  readonly user: string;
  readonly action: Action;
}

export interface Solve {
  readonly level: string;
  readonly lurd: string;
  /** Pushes by user. */
  readonly players: Readonly<Record<string, number>>;
  readonly at: number;
  readonly hinted: boolean;
  readonly par: Par | null;
}

export interface Score {
  readonly stars: number;
  readonly moves: number;
}

/** One player's result on one level. */
export interface Award extends Score {
  readonly user: string;
  readonly level: string;
  readonly solve: string;
}
