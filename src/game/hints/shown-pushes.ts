// Which pushes hints have shown, and how many of a solve's pushes those are. All of it is pure.

import { neighbour } from '../../engine/grid.ts';
import { toDirections } from '../../engine/moves/lurd.ts';
import { findStepsToPush } from '../../engine/paths.ts';
import { walk } from '../../engine/play.ts';
import type { BoxPush, Direction, Level, PlayState, PushRun } from '../../engine/types.ts';
import { positionKeys } from '../../workers/solution-path.ts';

const pushName = ({ box, direction }: BoxPush): string => `${box}${direction}`;

/** Each push of a run, with the position before it. It ends early where the box is blocked or the level is won. */
export function listRunPushes(level: Level, from: PlayState, run: PushRun): [PlayState, BoxPush][] {
  const { direction } = run;
  const pushes: [PlayState, BoxPush][] = [];
  let { play } = walk(level, from, toDirections(findStepsToPush(level, from, run).slice(0, -1)));
  while (pushes.length < run.distance) {
    const next = walk(level, play, [direction]);
    if (next.lurd === '') break;
    pushes.push([play, { box: next.play.player, direction }]);
    play = next.play;
  }
  return pushes;
}

/** With its position, so that a push which is shown twice counts once. */
function describePushes(level: Level, pushes: readonly [PlayState, BoxPush][]): string[] {
  const keys = positionKeys(
    level,
    pushes.map(([play]) => play),
  );
  return pushes.map(([, push], at) => `${keys[at]} ${pushName(push)}`);
}

export const describeShown = (level: Level, from: PlayState, run: PushRun): string[] =>
  describePushes(level, listRunPushes(level, from, run));

/** The same for the pushes of some legal LURD. */
export function describeShownSteps(level: Level, from: PlayState, lurd: string): string[] {
  const pushes: [PlayState, BoxPush][] = [];
  let play = from;
  for (const direction of toDirections(lurd)) {
    const next = walk(level, play, [direction]).play;
    if (next.pushes > play.pushes) pushes.push([play, { box: next.player, direction }]);
    play = next;
  }
  return describePushes(level, pushes);
}

/** Pushes match by square and direction, so playing them in another order hides nothing. Each is matched once. */
export function countShownPushes(level: Level, lurd: string, shown: readonly string[]): number {
  const left = new Map<string, number>();
  for (const push of shown) left.set(push, (left.get(push) ?? 0) + 1);
  let [square, count] = [level.start.player, 0];
  for (const letter of lurd) {
    const direction = letter.toLowerCase() as Direction;
    square = neighbour(level, square, direction) as number;
    const push = pushName({ box: square, direction });
    if (letter === direction || !left.get(push)) continue;
    left.set(push, (left.get(push) as number) - 1);
    count++;
  }
  return count;
}
