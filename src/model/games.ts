import type { Action, BoxPush, PlayState, PushRun } from '../engine/types.ts';
import type { DailyWin } from './daily.ts';
import type { ServerEvent } from './events.ts';
import type { LevelRecord } from './levels.ts';
import type { ChallengeTarget, WinOutcome } from './scores.ts';
import type { BoardStyle, Mode } from './settings.ts';

/** The part of a game that presses do not change. */
export interface GameSetup {
  readonly version: number;
  readonly channel: string;
  readonly level: LevelRecord;
  readonly mode: Mode;
  /** Whose game it is. It never changes. */
  readonly starter: string;
  readonly startedAt: number;
  /** Whether the board explains the goal of the game. */
  readonly intro: boolean;
  readonly theme?: string;
  /** Who last opened it, if not the starter. A shared board is in their language. */
  readonly opener?: string;
  /** That language, as a tag such as `zh-TW`. */
  readonly locale?: string;
  /** The game that Next or Skip led here from. */
  readonly follows?: string;
  readonly rival?: ChallengeTarget;
}

/** Consecutive actions by one person on one message. It decides whether a press that was typed ahead counts. */
export interface ActionRun {
  readonly user: string;
  /** The message's id. Absent after a slash command, whose board has not been pressed yet. */
  readonly board?: string;
  readonly fromRevision: number;
  readonly lastAt: number;
}

export interface GameState {
  readonly revision: number;
  readonly play: PlayState;
  /** The moves in the undo history, including those before a restart. */
  readonly historyMoves: number;
  /** The most that `historyMoves` has been, if that is more. Undone moves are kept for redo. */
  readonly peakMoves?: number;
  readonly run?: ActionRun;
  /** Present while the position is won. */
  readonly win?: WinOutcome;
  /** When the moves on the board first won. It stays through undo and redo, until new moves are made from the start. */
  readonly wonAt?: number;
  /** The ranked win, once a daily puzzle has been won in this game. */
  readonly dailyWin?: DailyWin;
}

export interface HistoryEntry {
  readonly user: string;
  readonly action: Action;
  /** Present on the steps that a hint made. */
  readonly byHint?: true;
  /** Present on steps that a review copied from an imported or a team's solution. A win with them is not ranked. */
  readonly isCopied?: true;
  /** An event's id, if these steps and all before them since the last restart were made during it. */
  readonly event?: string;
}

/** A position to undo to, by its move count. */
export interface RewindPoint {
  readonly moves: number;
  /** Whether it is proven that no later position of the game can be won. */
  readonly isLast: boolean;
}

/** The hint on a board. It stays while the player walks, and is cleared when a box moves. */
export type Hint =
  /** Only what a hint would cost. */
  | { readonly kind: 'price' }
  /** Before format 4 a hint was one push, with no `distance`. */
  | (BoxPush & Partial<PushRun> & { readonly kind: 'push' })
  | { readonly kind: 'unknown'; readonly back?: RewindPoint }
  /** It is free if the dead-end notice offers the same rewind point anyway. */
  | { readonly kind: 'lost'; readonly back?: RewindPoint; readonly isFree: boolean }
  | { readonly kind: 'unsolvable' };

/** The message that shows a game. */
export interface BoardMessage {
  readonly id: string;
  readonly isPrivate: boolean;
}

/** What a search proved of a position: that it is lost, or a push with `left` pushes to the win. */
export type PositionVerdict = { readonly lost: true } | (BoxPush & { readonly left: number });

export interface Game {
  readonly id: string;
  readonly setup: GameSetup;
  readonly state: GameState;
  readonly look: BoardStyle;
  readonly isZoomed?: boolean;
  readonly hint?: Hint;
  readonly message?: BoardMessage;
  /** The most stars that the caller can earn, if hints have lowered that. Only the board's target uses it. */
  readonly starLimit?: number;
  /** The running event that its level is in. It is not stored with the game. */
  readonly event?: ServerEvent;
  /** What undo would take back. */
  readonly lastDone: HistoryEntry | undefined;
  /** What redo would bring back. */
  readonly lastUndone: HistoryEntry | undefined;
}
