// What a win counts for in an event. All of it is pure.

import type { EventOutcome, EventSolve, ServerEvent } from '../../model/events.ts';
import type { Game, HistoryEntry } from '../../model/games.ts';
import type { Solve } from '../../model/scores.ts';
import type { EventWin } from '../../store/events/event-store.ts';
import type { Actor } from '../context.ts';

export interface EventFacts {
  readonly event: ServerEvent;
  /** The winner's so far, by level id. */
  readonly solves: ReadonlyMap<string, EventSolve>;
  /** The action that ends the winning line. */
  readonly lastAction: HistoryEntry | undefined;
}

/**
 * Whether every move on an event's board was made during the event. An action is marked with the event only if
 * this held before it, so the latest action speaks for all, through undo and redo too.
 */
export const isMadeInEvent = ({ event, state, lastDone }: Game): boolean =>
  event !== undefined && (state.play.moves === 0 || lastDone?.event === event.id);

/** An event's boards are private, so the solve is the caller's own. */
export function decideEventWin(
  { event, solves, lastAction }: EventFacts,
  { level, lurd, hinted }: Solve,
  { user, stampedAt }: Actor,
  isRemoved: boolean,
): { win: EventWin | undefined; outcome: EventOutcome } {
  const obstacle = hinted ? 'hinted' : isRemoved || lastAction?.event !== event.id ? 'old-moves' : undefined;
  const before = solves.get(level)?.lurd.length;
  const solved = solves.size + (obstacle || before ? 0 : 1);
  return {
    win: obstacle ? undefined : { event: event.id, user, lurd, at: stampedAt },
    outcome: { levels: event.levels, solved, before, obstacle },
  };
}
