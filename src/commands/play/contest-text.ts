// What a board says about the race or the event that it is in.

import { raceSource } from '../../game/levels/level-kinds.ts';
import type { Hold } from '../../game/play/holds.ts';
import type { GameView } from '../../game/play/view.ts';
import type { EventOutcome } from '../../model/events.ts';
import type { RaceOutcome } from '../../model/scores.ts';
import { raceTimeText } from '../races/race-message.ts';
import { MEDALS } from '../scores/score-text.ts';
import { joinLines, smallPrint, timeFromNow } from '../ui/format.ts';
import type { Text } from '../ui/text.ts';

/** When a level's solutions unlock, and why they are held back. */
export const holdText = ({ reason, until }: Hold, { daily, events, races }: Text): string =>
  ({ daily: daily.heldUntil, event: events.held, race: races.held })[reason](timeFromNow(until));

/** Why the moves on the board would not count. It is always shown. */
export function eventWarning({ event, starLimit }: GameView, { events }: Text): string | undefined {
  if (event && starLimit < 3) return events.obstacles.hinted;
  return event?.hasOldMoves ? events.obstacles['old-moves'] : undefined;
}

export function contestNote(view: GameView, text: Text): string | undefined {
  const race = raceSource(view.record);
  if (race) return view.isRacing ? text.races.go(timeFromNow(race.endsAt)) : text.races.timeUp;
  return view.event && !eventWarning(view, text)
    ? text.events.onBoard(timeFromNow(view.event.endsAt))
    : undefined;
}

export function raceResultText({ ms }: RaceOutcome, place: number | undefined, { races }: Text): string {
  if (ms === undefined) return races.notCounted;
  return place
    ? races.placed(MEDALS[place - 1] ?? '🏁', place, raceTimeText(ms))
    : races.finished(raceTimeText(ms));
}

export function eventResultText(outcome: EventOutcome, { play }: GameView, { events }: Text): string {
  const { solved, levels, before, obstacle } = outcome;
  if (obstacle) return `-# ${events.obstacles[obstacle]}`;
  return joinLines(
    events.progress(solved, levels),
    smallPrint(
      before && (play.moves < before ? events.improved(before - play.moves) : events.noBetter(before)),
    ),
  );
}
