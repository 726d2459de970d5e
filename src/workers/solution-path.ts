import { createHash } from 'node:crypto';
import { countPushes } from '../engine/moves/lurd.ts';
import { createPositionEncoder, listPushes } from '../engine/paths.ts';
import type { BoxPush, Level, Position } from '../engine/types.ts';

/** The push to make, and the pushes left to the win, this one included. */
interface NextPush extends BoxPush {
  readonly left: number;
}

/** The next push at each position of a solution, by the position's key. */
export type SolutionPath = [key: string, push: NextPush][];

const hashPosition = (encoded: string): string =>
  createHash('sha256').update(encoded).digest('base64url').slice(0, 16);

export function positionKeys(level: Level, positions: readonly Position[]): string[] {
  return positions.map(createPositionEncoder(level)).map(hashPosition);
}

export function buildSolutionPath(level: Level, from: Position, solution: string): SolutionPath {
  let left = countPushes(solution);
  return Array.from(listPushes(level, from, solution), ([encoded, push]) => [
    hashPosition(encoded),
    { ...push, left: left-- },
  ]);
}
