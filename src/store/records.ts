// The stored format; docs/contributors/storage.md shows where each record lives. A change that an older
// record would not survive needs a new FORMAT_VERSION and a migration.
import type { Action, BoxPush, Difficulty, PlayState } from '../engine/types.ts';

export const FORMAT_VERSION = 2;

/** A calendar date, such as `2026-12-25`. Dates sort as text. */
export type Day = string;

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

/** A player's first win of a daily puzzle in one scope, which is the one that ranks. */
export interface DailyWin extends Result {
  readonly solve: string;
  /** Whether it counts for the day's results and for streaks. */
  readonly isOnTime: boolean;
}

export interface DailySource {
  readonly kind: 'daily';
  readonly day: Day;
  /** The server's date when the player opened it. */
  readonly begunOn: Day;
  /** The player's win from an earlier game. */
  readonly first?: DailyWin | undefined;
}

export type Source =
  | DailySource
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
  /** Built-in and operator levels have none. Only they and the daily count for the leaderboard. */
  readonly source?: Source | undefined;
}

/** A public win that others can try to beat. */
export interface Rival extends Result {
  readonly id: string;
  readonly users: readonly string[];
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
  readonly rival?: Rival | undefined;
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

export type Measure = 'moves' | 'pushes';

/** A level's record that a win took or equalled. The first has no `previous`. */
export interface RecordNews {
  readonly measure: Measure;
  readonly count: number;
  readonly previous?: number | undefined;
}

export interface DailyOutcome {
  /** The win that ranks: this one, or an earlier one. A puzzle that is too old has none. */
  readonly first?: DailyWin | undefined;
  readonly isFirst: boolean;
  /** Present if the win counted for them. */
  readonly streaks?: { readonly own: number; readonly server?: number | undefined } | undefined;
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
  readonly records?: readonly RecordNews[];
  readonly daily?: DailyOutcome;
  /** The id of the `Rival` that a public win became. */
  readonly challenge?: string | undefined;
}

export interface GameState {
  readonly revision: number;
  readonly play: PlayState;
  /** The moves in the undo history, those before a restart included. */
  readonly historyMoves: number;
  readonly run?: Run | undefined;
  /** Present while the position is won. */
  readonly win?: Outcome | undefined;
  /** Once a daily puzzle has been won in this game, the win that ranks. */
  readonly dailyWin?: DailyWin | undefined;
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
  /** The server's date at the win. Format 1 stored none, and had no time zone but UTC. */
  readonly day?: Day | undefined;
  readonly daily?: { readonly day: Day; readonly isOnTime: boolean } | undefined;
}

export interface Score {
  readonly stars: number;
  readonly moves: number;
}

export interface Result extends Score {
  readonly pushes: number;
  readonly hinted: boolean;
}

/** One player's result on one level. */
export interface Award extends Score {
  readonly user: string;
  readonly level: string;
  readonly solve: string;
  /** The day that it adds to the player's streak. */
  readonly streakDay?: Day | undefined;
}

/** Who may add levels to a server. Its moderators always may, unless it is `nobody`. */
export type Importers = 'everyone' | 'moderators' | 'nobody' | { readonly role: string };

export interface DailyChannel {
  readonly id: string;
  /** The language of the posts. */
  readonly locale: string;
}

export interface ServerSettings {
  readonly zone: string;
  readonly importers: Importers;
  readonly dailyChannel: DailyChannel | null;
}

/** Why Discord refused a daily post. */
export type PostProblem = 'no-channel' | 'no-permission' | 'refused';
