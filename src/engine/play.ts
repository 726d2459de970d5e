import { neighbour, OPPOSITE } from './grid.ts';
import { countPushes, toDirections } from './moves/lurd.ts';
import { isWon, step } from './rules.ts';
import type { Action, Direction, Level, PlayState, Position, PushRun, TracedRun } from './types.ts';

export function initialPlay(level: Level): PlayState {
  return { ...level.start, moves: 0, pushes: 0 };
}

/**
 * Takes steps until one is blocked or the level is won; the rest is dropped.
 * `lurd` holds the steps that were taken, and is empty if there were none.
 */
export function walk(
  level: Level,
  from: PlayState,
  directions: readonly Direction[],
): { play: PlayState; lurd: string } {
  let position: Position = from;
  let won = isWon(level, from);
  let lurd = '';
  for (const direction of directions) {
    if (won) break;
    const result = step(level, position, direction);
    if (result.kind === 'blocked') break;
    position = result.position;
    lurd += result.kind === 'push' ? direction.toUpperCase() : direction;
    won = result.kind === 'push' && isWon(level, position);
  }
  const { player, boxes } = position;
  const play = { player, boxes, moves: from.moves + lurd.length, pushes: from.pushes + countPushes(lurd) };
  return { play, lurd };
}

export function applyAction(level: Level, play: PlayState, action: Action): PlayState {
  return action.kind === 'restart' ? initialPlay(level) : walk(level, play, toDirections(action.lurd)).play;
}

/** The inverse of `applyAction`. Its cost does not depend on the game's length. */
export function revertAction(level: Level, play: PlayState, action: Action): PlayState {
  if (action.kind === 'restart') return action.from;

  let { player, boxes } = play;
  for (const letter of [...action.lurd].reverse()) {
    const direction = letter.toLowerCase() as Direction;
    const behind = neighbour(level, player, OPPOSITE[direction]);
    const box = boxes.indexOf(neighbour(level, player, direction) ?? -1);
    const pushed = letter !== direction;
    if (behind === undefined || (pushed && box < 0))
      throw new Error('The action did not lead to this position');
    if (pushed) boxes = boxes.with(box, player);
    player = behind;
  }
  const { lurd } = action;
  return { player, boxes, moves: play.moves - lurd.length, pushes: play.pushes - countPushes(lurd) };
}

/** The last straight run of pushes in some LURD that ended at `position`. */
export function findLastRun(level: Level, position: Position, lurd: string): TracedRun | undefined {
  const strides = { l: -1, u: -level.width, r: 1, d: level.width };
  let { player } = position;
  for (let at = lurd.length - 1; at >= 0; at--) {
    const letter = lurd[at] as string;
    const direction = letter.toLowerCase() as Direction;
    const stride = strides[direction];
    if (letter === direction) {
      player -= stride;
      continue;
    }
    let distance = 1;
    while (lurd[at - distance] === letter) distance++;
    return { box: player - (distance - 1) * stride, direction, distance, end: player + stride };
  }
  return undefined;
}

/** The straight runs of pushes in some legal LURD. Here `box` is a box's index in the position. */
export function listRuns(level: Level, from: PlayState, lurd: string): PushRun[] {
  let play = from;
  return Array.from(lurd.matchAll(/([lurd]*)(L+|U+|R+|D+)/g), ([steps, , run = '']) => {
    const direction = run.charAt(0).toLowerCase() as Direction;
    ({ play } = walk(level, play, toDirections(steps)));
    return {
      box: play.boxes.indexOf(neighbour(level, play.player, direction) ?? -1),
      direction,
      distance: run.length,
    };
  });
}

/** Returns the solution with its pushes in capitals, or undefined if it does not win. */
export function replaySolution(level: Level, directions: readonly Direction[]): string | undefined {
  const { play, lurd } = walk(level, initialPlay(level), directions);
  return isWon(level, play) ? lurd : undefined;
}
