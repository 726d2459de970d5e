import { appealOf, meets, type Recipe } from './recipe.ts';
import type { Rng } from './rng.ts';
import { type Room, randomRoom, variedRoom } from './room.ts';
import type { Puzzle, Survey } from './survey.ts';

const FIRST_ROOMS = 12;
const PUZZLES_PER_ROOM = 3;
/** A step may lose this much, which lets the climb off a small hill. */
const SLACK = 25;
/** The rooms tried with no new best, before a climb that is short of its band gives up. */
const PATIENCE = 400;
const FINALISTS = 5;

interface Rated {
  readonly puzzle: Puzzle;
  readonly score: number;
}

/**
 * Hill-climbs on the walls and goals of one random room. Gives the best few puzzles that meet the
 * recipe, the best first, or none if the climb stalls below it.
 */
export function climb(recipe: Recipe, dice: Rng, survey: Survey, onStep?: () => void): Puzzle[] {
  const aim = dice.between(recipe.aim);
  const boxes = Math.min(dice.pick(recipe.boxes), (aim >> 1) + 1);
  const scoreOf = (puzzle: Puzzle): number =>
    100 * puzzle.changes + 20 * Math.min(puzzle.lines, recipe.leastLines) + appealOf(puzzle);
  const rate = (room: Room): Rated | undefined =>
    survey
      .deepest(room, aim, PUZZLES_PER_ROOM)
      .map((puzzle) => ({ puzzle, score: scoreOf(puzzle) }))
      .sort((one, other) => other.score - one.score)[0];

  const finalists: Rated[] = [];
  let current: Rated | undefined;
  let [best, stalled, endAt] = [-Infinity, 0, Infinity];
  for (let step = 0; survey.nodes < endAt && (stalled++ < PATIENCE || finalists.length > 0); step++) {
    onStep?.();
    const from = step < FIRST_ROOMS ? undefined : current;
    const next = rate(
      from ? variedRoom(dice, from.puzzle.room) : randomRoom(dice, dice.between(recipe.floor), boxes),
    );
    if (!next) continue;
    if (!current || next.score >= current.score - (from ? dice.below(SLACK) : 0)) current = next;
    if (next.score > best) [best, stalled] = [next.score, 0];
    if (meets(next.puzzle, recipe) && next.score > (finalists[0]?.score ?? -Infinity)) {
      finalists.unshift(next);
      endAt = Math.min(endAt, survey.nodes + recipe.polish);
    }
  }
  return finalists.slice(0, FINALISTS).map(({ puzzle }) => puzzle);
}
