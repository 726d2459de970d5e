// A seat holds one game in a channel: the public seat, or a user's private one, which is named by their id.
// A game that gives up its seat waits on that seat's shelf.
import type { Game, GameSetup } from '../../model/games.ts';

export const PUBLIC_SEAT = 'public';

/** Enough of a shelved game to list it without loading it. */
export interface ShelfEntry {
  readonly game: string;
  readonly level: { readonly id: string; readonly pack: string; readonly number: number };
  /** The one player of a solo or private game. */
  readonly owner?: string;
  readonly moves: number;
  readonly won: boolean;
  readonly at: number;
}

export const seatName = ({ mode, starter }: Pick<GameSetup, 'mode' | 'starter'>): string =>
  mode === 'private' ? starter : PUBLIC_SEAT;

const gameOwner = ({ mode, starter }: GameSetup): string | undefined =>
  mode === 'together' ? undefined : starter;

/** For each level, a shelf keeps one shared game, and one for each owner. */
export const shelfSlot = (setup: GameSetup): string => `${setup.level.id}:${gameOwner(setup) ?? 'all'}`;

export function toShelfEntry({ id, setup, state }: Game, at: number): ShelfEntry {
  return {
    game: id,
    level: { id: setup.level.id, pack: setup.level.pack, number: setup.level.number },
    owner: gameOwner(setup),
    moves: state.play.moves,
    won: state.win !== undefined,
    at,
  };
}
