import { findLastRun } from '../engine/play.ts';
import type { Direction, Level, Position, TracedRun } from '../engine/types.ts';

/** A box's mark: deadlocked, or the direction of a hint. */
export type Mark = 'dead' | Direction;

/** By the square of the box. */
export type Marks = ReadonlyMap<number, Mark>;

export interface Scene {
  readonly level: Level;
  readonly position: Position;
  readonly facing: Direction;
  readonly lastRun: TracedRun | undefined;
  readonly marks: Marks;
  /** The centre of the spotlight on a large board, if it is not the player. */
  readonly focus?: number;
  /** Whether free goals show their numbers. */
  readonly hasGoalNumbers?: boolean;
}

/** `lastSteps` is the LURD that ended at the position. With none, the player faces the viewer. */
export function createScene(
  level: Level,
  position = level.start,
  lastSteps = '',
  marks: Marks = new Map(),
): Scene {
  const facing = (lastSteps.at(-1)?.toLowerCase() ?? 'd') as Direction;
  return { level, position, facing, lastRun: findLastRun(level, position, lastSteps), marks };
}
