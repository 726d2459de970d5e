// What a board says about the race or the event that it is in.

import { raceSource } from '../../game/levels/level-kinds.ts';
import type { Hold } from '../../game/play/holds.ts';
import type { GameView } from '../../game/play/view.ts';
import type { RaceProgress } from '../../game/races/progress.ts';
import { findBestRival, findRacer } from '../../game/races/rules.ts';
import { shorten } from '../../game/text.ts';
import type { EventOutcome } from '../../model/events.ts';
import type { RaceSource } from '../../model/levels.ts';
import type { RaceOutcome } from '../../model/scores.ts';
import { raceTimeText } from '../races/race-message.ts';
import { listedName } from '../scores/listed-name.ts';
import { MEDALS } from '../scores/score-text.ts';
import { joinLines, joinParts, smallPrint, timeFromNow, withoutEmoji } from '../ui/format.ts';
import type { Text } from '../ui/text.ts';

/** The line must not wrap. */
const MAX_RIVAL_NAME = 11;

/** When a level's solutions unlock, and why they are held back. */
export const holdText = ({ reason, until }: Hold, { daily, events, races }: Text): string =>
  ({ daily: daily.heldUntil, event: events.held, race: races.held })[reason](timeFromNow(until));

/** Why the moves on the board would not count. It is always shown. */
export function eventWarning({ event, starLimit }: GameView, { events }: Text): string | undefined {
  if (event && starLimit < 3) return events.obstacles.hinted;
  return event?.hasOldMoves ? events.obstacles['old-moves'] : undefined;
}

/** On a phone the board hides the race's public message, so it says how the best of the others is doing. */
function raceNote(
  view: GameView,
  { endsAt }: RaceSource,
  progress: RaceProgress | undefined,
  text: Text,
): string {
  const words = text.races;
  const own = progress && findRacer(progress.race, view.starter);
  if (!view.isRacing || own?.hasQuit || own?.finish) return words.playOn;
  const when = timeFromNow(endsAt);
  const leader = progress && view.revision > 0 && findBestRival(progress.race, view.starter);
  if (!leader) return view.revision === 0 ? words.go(when) : `🏁 ${text.daily.ends(when)}`;
  const name = shorten(withoutEmoji(progress.names.get(leader.user) ?? ''), MAX_RIVAL_NAME);
  const state = leader.finish ? words.isDone : `(${leader.placed ?? 0}/${view.play.boxes.length})`;
  return joinParts(
    `🏁 ${listedName(leader.user, new Map([[leader.user, name]]), text)} ${state}`,
    text.daily.ends(when),
  );
}

export function contestNote(
  view: GameView,
  progress: RaceProgress | undefined,
  text: Text,
): string | undefined {
  const race = raceSource(view.record);
  if (race) return raceNote(view, race, progress, text);
  return view.event && !eventWarning(view, text)
    ? text.events.onBoard(timeFromNow(view.event.endsAt))
    : undefined;
}

export function raceResultText(
  { ms, hinted }: RaceOutcome,
  place: number | undefined,
  { races }: Text,
): string {
  if (ms === undefined) return hinted ? races.hinted : races.notCounted;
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
