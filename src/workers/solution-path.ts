import { createHash } from 'node:crypto';
import { countPushes } from '../engine/moves/lurd.ts';
import { createPositionEncoder, listPushes } from '../engine/paths.ts';
import type { BoxPush, Level, Position } from '../engine/types.ts';

/** The push to make, and how many are left to the win with it. */
interface NextPush extends BoxPush {
  readonly left: number;
}

/** A solution as a signpost at each position on its way, by the position's key. */
export type SolutionPath = [key: string, signpost: NextPush][];

const keyOf = (name: string): string => createHash('sha256').update(name).digest('base64url').slice(0, 16);

export function positionKeys(level: Level, positions: readonly Position[]): string[] {
  return positions.map(createPositionEncoder(level)).map(keyOf);
}

export function buildSolutionPath(level: Level, from: Position, solution: string): SolutionPath {
  let left = countPushes(solution);
  return Array.from(listPushes(level, from, solution), ([name, push]) => [
    keyOf(name),
    { ...push, left: left-- },
  ]);
}
