import type { Direction, Level, Play } from '../engine/types.ts';
import type { GameState, LevelRecord, Look, Mode } from '../store/records.ts';

export type { LevelRecord, Look, Mode, Par } from '../store/records.ts';
export type { RankingPage, Standing } from '../store/score-store.ts';

/** Someone asking for something, and where. */
export interface Actor {
  readonly user: string;
  /** Absent in a direct message. */
  readonly server: string | undefined;
  readonly channel: string;
  /** The same on a second delivery of the same request. */
  readonly request: string;
  /** When the request arrived, in milliseconds since 1970. */
  readonly at: number;
  readonly isModerator: boolean;
  /** Nothing is started or moved on a board that could not then be shown. */
  readonly canShow: (level: Level) => boolean;
}

export type Move = Direction | 'undo' | 'redo' | 'restart';

/** The game and revision that a button was drawn at, and the message that it is on. */
export interface Press {
  readonly game: string;
  readonly revision: number;
  readonly board: string;
}

/** All that is needed to draw a game. */
export interface GameView {
  readonly id: string;
  readonly revision: number;
  readonly mode: Mode;
  readonly starter: string;
  readonly look: Look;
  readonly intro: boolean;
  readonly record: LevelRecord;
  readonly level: Level;
  readonly play: Play;
  readonly placed: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly win: GameState['win'];
  readonly hasNext: boolean;
}
