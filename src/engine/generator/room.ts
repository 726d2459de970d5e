import { DIRECTIONS, flood, neighbour, type Size } from '../grid.ts';
import type { Position } from '../types.ts';
import type { Rng } from './rng.ts';

/** The side of a room without its border, so a level is at most 10×10. */
export const SIDE = 8;
const GRID: Size = { width: SIDE, height: SIDE };

/** A level with no boxes and no player yet. The floor is connected, and holds the goals. */
export interface Room {
  readonly floor: readonly number[];
  readonly goals: readonly number[];
}

/** At `square * 4 + direction`, the square beside it, or -1. */
export const NEIGHBOUR = Int8Array.from(
  { length: SIDE * SIDE * 4 },
  (_, at) => neighbour(GRID, at >> 2, DIRECTIONS[at & 3]!) ?? -1,
);

const neighbours = (square: number): number[] => [...NEIGHBOUR.subarray(square * 4, square * 4 + 4)];

function isConnected(floor: readonly number[]): boolean {
  const open = new Set(floor);
  return flood(GRID, floor[0]!, (square) => open.has(square)).size === open.size;
}

/** Counts walls with floor on two opposite sides: a partition's square once, and a pillar twice. */
export function countInnerWalls(floor: readonly number[]): number {
  const open = new Set(floor);
  const facing = (direction: number): number =>
    floor.filter((square) => {
      const wall = NEIGHBOUR[square * 4 + direction]!;
      return wall >= 0 && !open.has(wall) && open.has(NEIGHBOUR[wall * 4 + direction]!);
    }).length;
  return facing(2) + facing(3);
}

const BLOCKS = [
  [2, 2],
  [2, 2],
  [2, 3],
  [3, 2],
  [1, 3],
  [3, 1],
] as const;

/** Small blocks of floor, joined up until there are `size` squares or a few more. */
export function randomRoom(rng: Rng, size: number, goals: number): Room {
  let floor: number[] = [];
  while (floor.length < size) {
    const [width, height] = rng.pick(BLOCKS);
    const corner = rng.below(SIDE - height + 1) * SIDE + rng.below(SIDE - width + 1);
    const block = Array.from(
      { length: width * height },
      (_, at) => corner + Math.floor(at / width) * SIDE + (at % width),
    );
    const joined = [...new Set([...floor, ...block])];
    if (isConnected(joined)) floor = joined;
  }
  const chosen = new Set<number>();
  while (chosen.size < goals) chosen.add(rng.pick(floor));
  return { floor, goals: [...chosen] };
}

function mutateOnce(rng: Rng, room: Room): Room | undefined {
  const { floor, goals } = room;
  const square = rng.pick(floor);
  const next = rng.pick(neighbours(square));
  const kind = rng.below(8);
  if (kind < 3) return next < 0 || floor.includes(next) ? undefined : { goals, floor: [...floor, next] };
  if (goals.includes(square)) return undefined;
  if (kind < 6) {
    const less = floor.filter((other) => other !== square);
    return isConnected(less) ? { goals, floor: less } : undefined;
  }
  return { floor, goals: goals.with(rng.below(goals.length), square) };
}

/** The room with a wall or two opened or closed, or a goal moved. */
export function mutateRoom(rng: Rng, room: Room): Room {
  let varied = room;
  for (let left = rng.between([1, 3]); left > 0; ) {
    const changed = mutateOnce(rng, varied);
    if (changed) left--;
    varied = changed ?? varied;
  }
  return varied;
}

/** XSB rows of 10×10, with wall wherever it touches the floor. */
export function printRoom({ floor, goals }: Room, { player, boxes }: Position): string[] {
  const rows = Array.from({ length: SIDE + 2 }, () => new Array<string>(SIDE + 2).fill(' '));
  const toRowColumn = (square: number): [number, number] => [Math.floor(square / SIDE), square % SIDE];
  for (const [y, x] of floor.map(toRowColumn))
    for (const row of rows.slice(y, y + 3)) row.fill('#', x, x + 3);
  for (const square of floor) {
    const [y, x] = toRowColumn(square);
    const symbols = boxes.includes(square) ? '$*' : square === player ? '@+' : ' .';
    rows[y + 1]![x + 1] = symbols[Number(goals.includes(square))]!;
  }
  return rows.map((row) => row.join(''));
}
