import { createHash } from 'node:crypto';
import { countPushes } from '../engine/lurd.ts';
import { namedPushes, positionNamer } from '../engine/paths.ts';
import type { BoxPush, Level, Position } from '../engine/types.ts';

/** The push to make, and how many are left to the win with it. */
interface Signpost extends BoxPush {
  readonly left: number;
}

/** A solution as a signpost at each position on its way, by the position's key. */
export type Trail = [key: string, signpost: Signpost][];

const keyOf = (name: string): string => createHash('sha256').update(name).digest('base64url').slice(0, 16);

export function positionKeys(level: Level, positions: readonly Position[]): string[] {
  return positions.map(positionNamer(level)).map(keyOf);
}

export function trailOf(level: Level, from: Position, solution: string): Trail {
  let left = countPushes(solution);
  return Array.from(namedPushes(level, from, solution), ([name, push]) => [
    keyOf(name),
    { ...push, left: left-- },
  ]);
}
