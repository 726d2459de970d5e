// Which moves the menu shows before a page is turned. It goes by what anyone can see on the board, and never by
// the solver, so that it gives nothing away.

import type { GoalRoute, LegalRun } from '../../engine/types.ts';
import type { GameView } from '../../game/play/view.ts';

export type ListedMove = LegalRun | GoalRoute;

// These weights were fitted to the published solutions of XSokoban and Sasquatch I, and rounded.
const ROUTE = 2;
const ROUTE_FROM_A_GOAL = 6;
const ROUTE_OF_LAST_BOX = 6;
const INTO_A_CORNER_GOAL = 1 / 4;

/** The `count` moves that a player most likely wants, in their original order. `lastPushed` is a box's square. */
export function pickLikelyMoves(
  { level: { width, tiles }, play, legalPushes, hint }: GameView,
  moves: readonly ListedMove[],
  count: number,
  lastPushed: number | undefined,
): ListedMove[] {
  const boxes = new Set(play.boxes);
  const isFixed = (square: number): boolean =>
    tiles[square] === 'goal' ? boxes.has(square) : tiles[square] !== 'floor';
  const isCornerGoal = (square: number): boolean =>
    tiles[square] === 'goal' &&
    (isFixed(square - 1) || isFixed(square + 1)) &&
    (isFixed(square - width) || isFixed(square + width));
  const nearest = new Map<number, number>();
  for (const run of legalPushes) nearest.set(run.box, Math.min(run.moves, nearest.get(run.box) ?? Infinity));

  const rank = (move: ListedMove): number => {
    const { box } = move;
    if (!('goal' in move)) {
      if (hint?.kind === 'push' && hint.box === box) return 0;
      return (move.moves - move.distance / 2) * (isCornerGoal(move.end) ? INTO_A_CORNER_GOAL : 1);
    }
    return (
      ((nearest.get(box) as number) + move.pushes / 4) *
      (tiles[box] === 'goal' ? ROUTE_FROM_A_GOAL : 1) *
      (box === lastPushed ? ROUTE_OF_LAST_BOX : 1) *
      (isCornerGoal(move.goal) ? ROUTE * INTO_A_CORNER_GOAL : ROUTE)
    );
  };
  const ranks = moves.map(rank);
  const limit = Float64Array.from(ranks).sort()[count - 1] ?? -1;
  let ties = count - ranks.filter((each) => each < limit).length;
  return moves.filter((_, at) => (ranks[at] as number) < limit || (ranks[at] === limit && ties-- > 0));
}
