import type { Puzzle, RoomAnalyser } from './analyser.ts';
import type { Rng } from './rng.ts';
import type { Room } from './room.ts';

const FIRST_ROOMS = 12;
/** A step may lower the score by this much, to escape a local maximum. */
const MAX_SCORE_DROP = 25;
const FINALISTS = 5;

/** What a climb looks for, and how it moves from room to room. */
export interface Climb<R extends Room> {
  /** A climb that has found nothing good enough stops after this many rooms with no new best. */
  readonly maxStalledSteps: number;
  /** The nodes spent improving a puzzle once it is good enough. */
  readonly polish: number;
  createRoom(): R;
  mutateRoom(room: R): R;
  findPuzzles(room: R): Puzzle[];
  score(puzzle: Puzzle, room: R): number;
  isGoodEnough(puzzle: Puzzle): boolean;
}

export interface Rated<R extends Room> {
  readonly room: R;
  readonly puzzle: Puzzle;
  readonly score: number;
}

/**
 * Hill-climbs on the walls and goals of a random room. Returns the best few puzzles that are good enough,
 * best first, or none if the climb stalls.
 */
export function hillClimb<R extends Room>(
  climb: Climb<R>,
  rng: Rng,
  analyser: RoomAnalyser,
  onStep?: () => void,
): Rated<R>[] {
  const rate = (room: R): Rated<R> | undefined =>
    climb
      .findPuzzles(room)
      .map((puzzle) => ({ room, puzzle, score: climb.score(puzzle, room) }))
      .sort((one, other) => other.score - one.score)[0];

  const finalists: Rated<R>[] = [];
  let current: Rated<R> | undefined;
  let [best, stalled, endAt] = [-Infinity, 0, Infinity];
  for (let step = 0; analyser.nodes < endAt; step++) {
    if (stalled++ >= climb.maxStalledSteps && finalists.length === 0) break;
    onStep?.();
    const from = step < FIRST_ROOMS ? undefined : current;
    const next = rate(from ? climb.mutateRoom(from.room) : climb.createRoom());
    if (!next) continue;
    if (!current || next.score >= current.score - (from ? rng.below(MAX_SCORE_DROP) : 0)) current = next;
    if (next.score > best) [best, stalled] = [next.score, 0];
    if (climb.isGoodEnough(next.puzzle) && next.score > (finalists[0]?.score ?? -Infinity)) {
      finalists.unshift(next);
      endAt = Math.min(endAt, analyser.nodes + climb.polish);
    }
  }
  return finalists.slice(0, FINALISTS);
}
