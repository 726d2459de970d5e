import type { Generated } from '../../src/engine/generator/finish.ts';
import { scoreAppeal } from '../../src/engine/generator/recipe.ts';
import { countInnerWalls, SIDE } from '../../src/engine/generator/room.ts';
import { areAlike } from '../similar-floors.ts';

/** Subtracted from a level's appeal for each trait that it shares with a recent pick. */
const REPEAT_PENALTY = 5;
const RECENT = 16;
/** Subtracted for each box: the same box changes with fewer boxes make a better puzzle. */
const BOX_PENALTY = 20;

/** The traits that tell levels apart. */
function listTraits({ level, puzzle: { room, start, detours, changes } }: Generated): string[] {
  const goalPairs = room.goals.filter(
    (goal) => room.goals.includes(goal + 1) || room.goals.includes(goal + SIDE),
  );
  return [
    `${start.boxes.length} boxes`,
    `${start.boxes.length} boxes, ${goalPairs.length} goals side by side`,
    `${start.boxes.filter((box) => room.goals.includes(box)).length} boxes start on goals`,
    `${Math.min(level.width, level.height)} by ${Math.max(level.width, level.height)}`,
    `${Math.min(3, countInnerWalls(room))} inner walls`,
    `${room.floor.length >> 2} fours of floor`,
    `${Math.min(2, Math.floor((2 * detours) / changes))} halves of a detour for each change`,
  ];
}

/** Picks the most appealing levels that differ from earlier ones, and sorts them easiest first. */
export function pick(pool: readonly Generated[], count: number, earlier: readonly Generated[]): Generated[] {
  const picks: Generated[] = [];
  const left = new Set(pool);
  while (picks.length < count) {
    const taken = [...earlier, ...picks];
    const recent = taken.slice(-RECENT).flatMap(listTraits);
    const score = (generated: Generated): number => {
      const traits = listTraits(generated);
      const repeats = recent.filter((trait) => traits.includes(trait)).length;
      const penalty = REPEAT_PENALTY * repeats + BOX_PENALTY * generated.level.start.boxes.length;
      return scoreAppeal(generated.puzzle) - penalty;
    };
    const [best] = [...left].sort((one, other) => score(other) - score(one));
    if (!best) throw new Error('The pool has too few levels that differ');
    left.delete(best);
    if (!taken.some(({ level }) => areAlike(level, best.level))) picks.push(best);
  }
  return picks.sort(
    ({ puzzle: one }, { puzzle: other }) => one.lines - other.lines || one.moves - other.moves,
  );
}
