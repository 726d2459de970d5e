import type { DeadEnd, Direction, LegalRun, Level, PlayState } from '../engine/types.ts';
import type { GameState, Hint, LevelRecord, Look, Mode, Rival } from '../store/records.ts';

export type {
  DownloadProblem,
  ImportProgress,
  ImportRecord,
  PackProblem,
  RefusedLevel,
} from '../store/pack-records.ts';
export type { Page, Totals } from '../store/ranking-store.ts';
export type {
  DailyWin,
  Day,
  Hint,
  Importers,
  LevelRecord,
  Look,
  Measure,
  Mode,
  Par,
  PostProblem,
  Result,
  Rival,
  Taste,
  WayBack,
} from '../store/records.ts';

/** Someone asking for something, and where. */
export interface Actor {
  readonly user: string;
  /** Absent in a direct message with the bot. A chat among people stands as a server of its own. */
  readonly server: string | undefined;
  readonly channel: string;
  /** The same on a second delivery of the same request. */
  readonly request: string;
  /** When the request arrived, in milliseconds since 1970. */
  readonly at: number;
  /** Their language, as a tag such as `zh-TW`. */
  readonly locale: string;
  readonly isModerator: boolean;
  /** Whether they have Manage Server. */
  readonly isManager: boolean;
  readonly hasRole: (role: string) => boolean;
  /** Nothing is started or moved on a board that could not then be shown. */
  readonly canShow: (level: Level) => boolean;
}

/** `back` undoes to before a dead end, and `rewind` to the position that the board's hint offers. */
export type Move = Direction | 'undo' | 'redo' | 'restart' | 'back' | 'rewind';

/** A hint shows which box, then which way, and then makes that push. */
export type HintStep = 'box' | 'way' | 'push';

/** The game and revision that a button was drawn at, and the message that it is on. */
export interface Press {
  readonly game: string;
  readonly revision: number;
  readonly board: string;
  /** When the board last may have fallen behind its game unseen. Typing ahead does not reach across that. */
  readonly doubtedAt?: number;
}

/** All that is needed to draw a game. */
export interface GameView {
  readonly id: string;
  readonly revision: number;
  readonly mode: Mode;
  readonly starter: string;
  readonly look: Look;
  readonly theme: string | undefined;
  readonly locale: string | undefined;
  readonly intro: boolean;
  readonly rival: Rival | undefined;
  readonly record: LevelRecord;
  readonly level: Level;
  readonly play: PlayState;
  /** The steps of the last action, as LURD. */
  readonly lastSteps: string;
  readonly runs: readonly LegalRun[];
  readonly placed: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly win: GameState['win'];
  /** The player's first win of this daily puzzle, in this game or an earlier one. */
  readonly dailyWin: GameState['dailyWin'];
  readonly hasNext: boolean;
  /** Whether the level is proven to have no solution. Its dead ends are then not pointed out. */
  readonly isUnsolvable: boolean;
  readonly deadEnd: DeadEnd | undefined;
  readonly hint: Hint | undefined;
  /** Whether a hint made the last action. */
  readonly wasHinted: boolean;
}
