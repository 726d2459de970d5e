import type { Generated } from '../../src/engine/generator/finish.ts';
import { scoreAppeal } from '../../src/engine/generator/recipe.ts';
import { countInnerWalls, SIDE } from '../../src/engine/generator/room.ts';
import type { Level } from '../../src/engine/types.ts';

/** Floors that share more than this fraction of their squares, in any orientation, are too alike. */
const MAX_SIMILARITY = 0.8;
/** Subtracted from a level's appeal for each trait that it shares with a recent pick. */
const REPEAT_PENALTY = 5;
const RECENT = 16;
/** Subtracted for each box: the same box changes with fewer boxes make a better puzzle. */
const BOX_PENALTY = 20;

/** Floors are compared on a grid this wide, so that no shift wraps onto another row's floor. */
const STRIDE = 16;
const SHIFTS = [-STRIDE, 0, STRIDE].flatMap((row) => [row - 1, row, row + 1]);

type Point = readonly [x: number, y: number];

/** The floor under all eight rotations and mirrorings, each moved to the top left. */
function symmetries({ width, height, tiles }: Level): Point[][] {
  const floor = [...tiles.keys()].filter((square) => tiles[square] === 'floor' || tiles[square] === 'goal');
  return [0, 1, 2, 3, 4, 5, 6, 7].map((turn) =>
    floor.map((square): Point => {
      const [column, row] = [square % width, Math.floor(square / width)];
      const [x, y] = [turn & 1 ? width - 1 - column : column, turn & 2 ? height - 1 - row : row];
      return turn & 4 ? [y, x] : [x, y];
    }),
  );
}

/** The best overlap of two floors, as a fraction of their union, over symmetries and one-square shifts. */
function similarity(one: Level, other: Level): number {
  const fixed = new Set(symmetries(one)[0]?.map(([x, y]) => y * STRIDE + x));
  const overlaps = symmetries(other).flatMap((floor) =>
    SHIFTS.map((shift) => {
      const shared = floor.filter(([x, y]) => fixed.has(y * STRIDE + x + shift)).length;
      return shared / (fixed.size + floor.length - shared);
    }),
  );
  return Math.max(...overlaps);
}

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
    `${Math.min(3, countInnerWalls(room.floor))} inner walls`,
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
    if (taken.every(({ level }) => similarity(level, best.level) <= MAX_SIMILARITY)) picks.push(best);
  }
  return picks.sort(
    ({ puzzle: one }, { puzzle: other }) => one.lines - other.lines || one.moves - other.moves,
  );
}
