// A seat holds one game in a channel: the public seat has the shared board, and a seat named by a user's id
// has their own board, solo or private. A game that gives up its seat waits on that seat's shelf.
import type { Game, GameSetup, GameState } from '../../model/games.ts';
import type { Mode } from '../../model/settings.ts';

export const PUBLIC_SEAT = 'public';

/** Enough of a shelved game to list it without loading it. */
export interface ShelfEntry {
  readonly game: string;
  readonly level: { readonly id: string; readonly pack: string; readonly number: number };
  /** The one player of a solo or private game. */
  readonly owner?: string;
  readonly isSolo?: true;
  readonly moves: number;
  readonly won: boolean;
  readonly at: number;
  /** The most moves that its history can hold. Absent before format 4: such a game counts against no limit. */
  readonly size?: number;
}

export const seatName = ({ mode, starter }: Pick<GameSetup, 'mode' | 'starter'>): string =>
  mode === 'together' ? PUBLIC_SEAT : starter;

/** A shelf keeps one game for each level and mode. */
export const shelfSlot = ({ level, mode, starter }: GameSetup): string =>
  `${level.id}:${{ together: 'all', solo: 'solo', private: starter }[mode]}`;

export const entryMode = ({ owner, isSolo }: ShelfEntry): Mode =>
  isSolo ? 'solo' : owner ? 'private' : 'together';

/** An upper bound on the moves in a game's undo and redo history together. */
export const countKeptMoves = ({ historyMoves, peakMoves }: GameState): number => peakMoves ?? historyMoves;

export function toShelfEntry(
  { id, setup, state }: Pick<Game, 'id' | 'setup' | 'state'>,
  at: number,
): ShelfEntry {
  return {
    game: id,
    level: { id: setup.level.id, pack: setup.level.pack, number: setup.level.number },
    owner: setup.mode === 'together' ? undefined : setup.starter,
    isSolo: setup.mode === 'solo' || undefined,
    moves: state.play.moves,
    won: state.win !== undefined,
    at,
    size: countKeptMoves(state),
  };
}
