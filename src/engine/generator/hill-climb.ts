import type { Puzzle, RoomAnalyser } from './analyser.ts';
import { meetsRecipe, type Recipe, scoreAppeal } from './recipe.ts';
import type { Rng } from './rng.ts';
import { mutateRoom, type Room, randomRoom } from './room.ts';

const FIRST_ROOMS = 12;
const PUZZLES_PER_ROOM = 3;
/** A step may lower the score by this much, to escape a local maximum. */
const MAX_SCORE_DROP = 25;
/** A climb that has not met the recipe stops after this many rooms with no new best. */
const MAX_STALLED_STEPS = 400;
const FINALISTS = 5;

interface Rated {
  readonly puzzle: Puzzle;
  readonly score: number;
}

/**
 * Hill-climbs on the walls and goals of a random room. Returns the best few puzzles that meet the recipe,
 * best first, or none if the climb stalls.
 */
export function hillClimb(recipe: Recipe, rng: Rng, analyser: RoomAnalyser, onStep?: () => void): Puzzle[] {
  const aim = rng.between(recipe.aim);
  const boxes = Math.min(rng.pick(recipe.boxes), (aim >> 1) + 1);
  const scorePuzzle = (puzzle: Puzzle): number =>
    100 * puzzle.changes + 20 * Math.min(puzzle.lines, recipe.minLines) + scoreAppeal(puzzle);
  const rate = (room: Room): Rated | undefined =>
    analyser
      .findHardest(room, aim, PUZZLES_PER_ROOM)
      .map((puzzle) => ({ puzzle, score: scorePuzzle(puzzle) }))
      .sort((one, other) => other.score - one.score)[0];

  const finalists: Rated[] = [];
  let current: Rated | undefined;
  let [best, stalled, endAt] = [-Infinity, 0, Infinity];
  for (let step = 0; analyser.nodes < endAt; step++) {
    if (stalled++ >= MAX_STALLED_STEPS && finalists.length === 0) break;
    onStep?.();
    const from = step < FIRST_ROOMS ? undefined : current;
    const next = rate(
      from ? mutateRoom(rng, from.puzzle.room) : randomRoom(rng, rng.between(recipe.floor), boxes),
    );
    if (!next) continue;
    if (!current || next.score >= current.score - (from ? rng.below(MAX_SCORE_DROP) : 0)) current = next;
    if (next.score > best) [best, stalled] = [next.score, 0];
    if (meetsRecipe(next.puzzle, recipe) && next.score > (finalists[0]?.score ?? -Infinity)) {
      finalists.unshift(next);
      endAt = Math.min(endAt, analyser.nodes + recipe.polish);
    }
  }
  return finalists.slice(0, FINALISTS).map(({ puzzle }) => puzzle);
}
