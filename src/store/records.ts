// The stored format; docs/storage.md shows where each record lives. A change that an older
// record would not survive needs a new FORMAT_VERSION and a migration.
import type { Action, BoxPush, Difficulty, Play } from '../engine/types.ts';

export const FORMAT_VERSION = 1;

export type Mode = 'together' | 'solo' | 'private';
export type Look = 'image' | 'emoji';

/** How a player likes their boards. */
export interface Taste {
  readonly look?: Look | undefined;
  readonly theme?: string | undefined;
}

export interface Par {
  readonly moves: number;
  readonly proven: boolean;
}

export type Source =
  | { readonly kind: 'random'; readonly difficulty: Difficulty }
  /** `pack` is an id. With no par, the level was undecided when it was read. */
  | { readonly kind: 'server'; readonly pack: string }
  | { readonly kind: 'draft' };

/** A level with all that a game needs of it, so that editing its pack cannot damage the game. */
export interface LevelRecord {
  /** A hash of `rows`. */
  readonly id: string;
  readonly rows: readonly string[];
  readonly pack: string;
  readonly number: number;
  readonly title?: string | undefined;
  readonly author?: string | undefined;
  readonly chapter?: string | undefined;
  readonly tip?: string | undefined;
  readonly par?: Par | undefined;
  /** Built-in and operator levels have none, and only they count for the leaderboard. */
  readonly source?: Source | undefined;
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
  readonly theme?: string | undefined;
  /** The starter's language, as a tag such as `zh-TW`. */
  readonly locale?: string | undefined;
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

export interface Outcome {
  readonly credits: readonly Credit[];
  readonly shared: boolean;
  readonly hinted?: boolean;
  /** What the win was scored against. If it is absent, the level's present par is shown. */
  readonly par?: Par | null;
  /** If it is absent, the catalogue tells. */
  readonly hasNext?: boolean;
  /** Whether the win proved a level that was undecided. */
  readonly publishes?: boolean;
}

export interface GameState {
  readonly revision: number;
  readonly play: Play;
  /** The moves in the undo history, those before a restart included. */
  readonly historyMoves: number;
  readonly run?: Run | undefined;
  /** Present while the position is won. */
  readonly win?: Outcome | undefined;
}

/** A position to undo to: how many actions of the history remain there, and its move count. */
export interface WayBack {
  readonly depth: number;
  readonly moves: number;
  /** Whether it is proven that no later position of the game can be won. */
  readonly isLast: boolean;
}

/** The hint that a board shows. It stays while the player walks, and goes when a box moves. */
export type Hint =
  | (BoxPush & { readonly kind: 'push'; readonly showsWay: boolean })
  | { readonly kind: 'unknown'; readonly back?: WayBack | undefined }
  /** It is free if its way back is the one that the dead-end notice offers anyway. */
  | { readonly kind: 'lost'; readonly back?: WayBack | undefined; readonly isFree: boolean }
  | { readonly kind: 'unsolvable' };

/** What a search proved of a position: that it is lost, or a push with `left` pushes to the win. */
export type Verdict = { readonly lost: true } | (BoxPush & { readonly left: number });

/** The best that is known of a level. Proven with no solution means that it has none. */
export interface Finding {
  readonly solution?: string | undefined;
  readonly proven: boolean;
  /** The longest that the solver has been given for it. */
  readonly seconds: number;
}

export interface HistoryEntry {
  readonly user: string;
  readonly action: Action;
  /** Present on the steps that a hint made. */
  readonly byHint?: true;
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
