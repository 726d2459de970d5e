import type { Generated } from '../../src/engine/generate.ts';
import { appealOf } from '../../src/engine/generator/recipe.ts';
import { innerWalls, SIDE } from '../../src/engine/generator/room.ts';
import type { Level } from '../../src/engine/types.ts';

/** Two floors that share more than this part of their squares, however turned, are too alike. */
const MOST_ALIKE = 0.8;
/** What a level's appeal is marked down by for each recent pick that has the same trait. */
const REPEAT = 5;
const RECENT = 16;
/** And for each box: the same box changes with fewer boxes is more of a puzzle. */
const BOX = 20;

/** Floors are compared on a grid this wide, so that no shift wraps onto another row's floor. */
const STRIDE = 16;
const SHIFTS = [-STRIDE, 0, STRIDE].flatMap((row) => [row - 1, row, row + 1]);

type Point = readonly [x: number, y: number];

/** The floor under all eight rotations and mirrorings, each moved to the top left. */
function turnedFloors({ width, height, tiles }: Level): Point[][] {
  const floor = [...tiles.keys()].filter((square) => tiles[square] === 'floor' || tiles[square] === 'goal');
  return [0, 1, 2, 3, 4, 5, 6, 7].map((turn) =>
    floor.map((square): Point => {
      const [column, row] = [square % width, Math.floor(square / width)];
      const [x, y] = [turn & 1 ? width - 1 - column : column, turn & 2 ? height - 1 - row : row];
      return turn & 4 ? [y, x] : [x, y];
    }),
  );
}

/** The most that two floors overlap, as a part of their union, however one is turned or shifted by a square. */
function likeness(one: Level, other: Level): number {
  const fixed = new Set(turnedFloors(one)[0]?.map(([x, y]) => y * STRIDE + x));
  const overlaps = turnedFloors(other).flatMap((floor) =>
    SHIFTS.map((shift) => {
      const shared = floor.filter(([x, y]) => fixed.has(y * STRIDE + x + shift)).length;
      return shared / (fixed.size + floor.length - shared);
    }),
  );
  return Math.max(...overlaps);
}

/** What sets one level's shape and idea apart from another's. */
function traitsOf({ level, puzzle: { room, start, detours, changes } }: Generated): string[] {
  const goalPairs = room.goals.filter(
    (goal) => room.goals.includes(goal + 1) || room.goals.includes(goal + SIDE),
  );
  return [
    `${start.boxes.length} boxes`,
    `${start.boxes.length} boxes, ${goalPairs.length} goals side by side`,
    `${start.boxes.filter((box) => room.goals.includes(box)).length} boxes start on goals`,
    `${Math.min(level.width, level.height)} by ${Math.max(level.width, level.height)}`,
    `${Math.min(3, innerWalls(room.floor))} inner walls`,
    `${room.floor.length >> 2} fours of floor`,
    `${Math.min(2, Math.floor((2 * detours) / changes))} halves of a detour for each change`,
  ];
}

/** Picks the most appealing levels of a pool that are unlike those before them, in rising order. */
export function pick(pool: readonly Generated[], count: number, earlier: readonly Generated[]): Generated[] {
  const picks: Generated[] = [];
  const left = new Set(pool);
  while (picks.length < count) {
    const taken = [...earlier, ...picks];
    const recent = taken.slice(-RECENT).flatMap(traitsOf);
    const worth = (made: Generated): number => {
      const traits = traitsOf(made);
      const repeats = recent.filter((trait) => traits.includes(trait)).length;
      return appealOf(made.puzzle) - REPEAT * repeats - BOX * made.level.start.boxes.length;
    };
    const [best] = [...left].sort((one, other) => worth(other) - worth(one));
    if (!best) throw new Error('The pool has too few levels that differ');
    left.delete(best);
    if (taken.every(({ level }) => likeness(level, best.level) <= MOST_ALIKE)) picks.push(best);
  }
  return picks.sort(
    ({ puzzle: one }, { puzzle: other }) => one.lines - other.lines || one.moves - other.moves,
  );
}
