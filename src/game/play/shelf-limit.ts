// How many games a shelf keeps. No unfinished game is ever deleted to make room.

import type { ShelfEntry } from '../../store/games/seats.ts';
import { Refused } from '../refusal.ts';

export const MAX_SHELVED_GAMES = 2000;
/** In all their histories together. */
export const MAX_SHELVED_MOVES = 1_000_000;
/** Dropping is spread over several starts, so that none is slow. */
const MAX_DROPPED = 200;

const isDroppable = ({ won, moves }: ShelfEntry): boolean => won || moves === 0;

/**
 * The games to delete so that `added` fits: won ones and those at their start, the oldest first. `added` is among
 * them if it is such a game and no others make room. An unfinished game that does not fit is refused.
 */
export function findGamesToDrop(shelf: readonly ShelfEntry[], added: ShelfEntry): string[] {
  const counted = shelf.filter(({ size }) => size !== undefined);
  let games = counted.length + 1;
  let moves = [...counted, added].reduce((sum, { size = 0 }) => sum + size, 0);
  const fits = (): boolean => games <= MAX_SHELVED_GAMES && moves <= MAX_SHELVED_MOVES;
  const dropped: string[] = [];
  for (const { game, size = 0 } of counted.filter(isDroppable).sort((one, other) => one.at - other.at)) {
    if (fits() || dropped.length === MAX_DROPPED) break;
    dropped.push(game);
    games--;
    moves -= size;
  }
  if (fits()) return dropped;
  if (isDroppable(added)) return [...dropped, added.game];
  throw new Refused({ code: 'too-many-games', isShared: added.owner === undefined });
}
