export type Direction = 'l' | 'u' | 'r' | 'd';

export const DIFFICULTIES = ['easy', 'medium', 'hard', 'expert'] as const;

export type Difficulty = (typeof DIFFICULTIES)[number];

/** The kinds of generated level. Dailies take them in this order. */
export const LEVEL_STYLES = ['goal-room', 'symmetric', 'two-rooms', 'pattern', 'loop', 'pillars'] as const;

export type LevelStyle = (typeof LEVEL_STYLES)[number];

/** The fixed part of a square. `scenery` is a box on a goal that the player cannot reach. */
export type Tile = 'outside' | 'wall' | 'floor' | 'goal' | 'scenery';

/** Squares are numbered row by row. A box keeps its index in `boxes` as it moves. */
export interface Position {
  readonly player: number;
  readonly boxes: readonly number[];
}

/** A board that passed validation, with its margins trimmed. */
export interface Level {
  readonly width: number;
  readonly height: number;
  readonly tiles: readonly Tile[];
  readonly start: Position;
}

/** What a square shows: its tile, and whatever stands on it. */
export type Square = 'outside' | 'wall' | 'floor' | 'goal' | 'box' | 'boxOnGoal' | 'player' | 'playerOnGoal';

/** A position, with the moves and pushes that led to it. */
export interface PlayState extends Position {
  readonly moves: number;
  readonly pushes: number;
}

/** The unit of undo: some steps in LURD (capitals push), or a restart with the state before it. */
export type Action =
  { readonly kind: 'steps'; readonly lurd: string } | { readonly kind: 'restart'; readonly from: PlayState };

export interface BoxPush {
  readonly box: number;
  readonly direction: Direction;
}

/** A box pushed some squares in a straight line. `box` is the square that it starts on. */
export interface PushRun extends BoxPush {
  readonly distance: number;
}

/** A run with the square that the box ends on. */
export interface TracedRun extends PushRun {
  readonly end: number;
}

/** A run that can be made now. Its moves include the walk to it. */
export interface LegalRun extends TracedRun {
  readonly moves: number;
}

/** A box's way to a free goal in the fewest moves, the walk to it included, while the others stand still. */
export interface GoalRoute {
  readonly box: number;
  readonly goal: number;
  readonly moves: number;
  readonly pushes: number;
}

/** What one choice from the menu does. */
export type BoxMove = PushRun | Pick<GoalRoute, 'box' | 'goal'>;

/**
 * Why a position cannot be won. `stranded` boxes can reach no goal, `frozen` ones can never move
 * again, and `outnumbered` ones can reach one goal too few between them.
 */
export interface DeadEnd {
  readonly cause: 'stranded' | 'frozen' | 'outnumbered';
  readonly boxes: readonly number[];
}

/** A board in the editor: XSB rows of equal length, with at most one player, and the cursor's square. */
export interface Sketch {
  readonly rows: readonly string[];
  readonly cursor: number;
  readonly title?: string;
  readonly author?: string;
}

export type PieceCounts = Readonly<Record<'boxes' | 'goals' | 'players', number>>;

export type Brush = 'wall' | 'floor' | 'box' | 'goal' | 'boxOnGoal' | 'player';

export interface TypedMoves {
  readonly directions: readonly Direction[];
  /** Whether the text is labelled as a game's moves from the start, as in an export. */
  readonly isFromStart: boolean;
  /** Whether its only letter is `d`, which was taken for down and may have meant right. */
  readonly isOnlyD: boolean;
}

/** Why typed moves cannot be parsed. `text` is the offending part. */
export type TypingProblem =
  | { readonly kind: 'empty' | 'mixed' | 'letters-and-words' | 'brackets' | 'unnamed-goal' | 'arrow-or-goal' }
  | { readonly kind: 'unknown' | 'count' | 'ambiguous' | 'no-box' | 'no-goal'; readonly text: string }
  | { readonly kind: 'too-many' | 'too-many-boxes'; readonly limit: number };

/** Where a typed line ended early: at the step `next`, which was blocked or came after the win, or at a box's move. */
export type EarlyStop =
  | { readonly taken: number; readonly typed: number; readonly next: Direction }
  | { readonly box: string; readonly direction: Direction; readonly distance: number }
  | { readonly box: string; readonly goal: string };

export type FaultCode =
  | 'file-too-large'
  | 'too-many-levels'
  | 'too-many-lines'
  | 'too-many-files'
  | 'bad-zip'
  | 'no-levels'
  | 'unknown-signs'
  | 'emoji-board'
  | 'spaced-cells'
  | 'margin-marks'
  | 'row-numbers'
  | 'bad-xml'
  | 'bad-run-length'
  | 'unknown-legend'
  | 'bad-map'
  | 'board-too-large'
  | 'unknown-character'
  | 'split-board'
  | 'no-player'
  | 'several-players'
  | 'no-boxes'
  | 'sealed-box'
  | 'too-few-goals'
  | 'already-solved'
  | 'several-levels'
  | 'unsolvable'
  | 'undecided'
  | 'bad-moves'
  | 'too-many-moves';

/** Where in a text a fault is. Lines and columns count from 1. */
export interface FaultLocation {
  readonly line?: number;
  readonly column?: number;
  /** The character or the row that could not be read. */
  readonly character?: string;
}

export interface Fault extends FaultLocation {
  readonly code: FaultCode;
  /** In English, with the location included. */
  readonly message: string;
}

export type Result<T> =
  { readonly ok: true; readonly value: T } | { readonly ok: false; readonly fault: Fault };

/** A part of a solution that loses moves, from one move count to another. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  /** What to play from its start instead. It leads to the position at its end, unless it `wins`. */
  readonly better: string;
  readonly wins: boolean;
  /** How much shorter the solution gets by it, if the rest is played as well as it can be. */
  readonly saving: number;
}

export interface SolutionReview {
  /** The moves that can be saved: the sum of every stretch's. */
  readonly saving: number;
  /** Whether it is proven that no more can. */
  readonly optimal: boolean;
  /** The costliest first. */
  readonly stretches: readonly Stretch[];
}
