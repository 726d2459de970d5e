import { DIRECTIONS, flood, neighbour, type Size } from '../grid.ts';
import type { Position } from '../types.ts';
import type { Rng } from './rng.ts';

/** The squares that a room may use, without its border. There are at most 64, so that a set fits a bitboard. */
export interface RoomGrid extends Size {
  /** At `square * 4 + direction`, the square beside it, or -1. */
  readonly beside: Int8Array;
}

export const createGrid = (width: number, height: number): RoomGrid => ({
  width,
  height,
  beside: Int8Array.from(
    { length: width * height * 4 },
    (_, at) => neighbour({ width, height }, at >> 2, DIRECTIONS[at & 3]!) ?? -1,
  ),
});

/** The side of the grid of a level with no style. */
export const SIDE = 8;
export const SQUARE_GRID = createGrid(SIDE, SIDE);

/** A level with no boxes and no player yet. The floor is connected, and holds the goals. */
export interface Room {
  readonly grid: RoomGrid;
  readonly floor: readonly number[];
  readonly goals: readonly number[];
}

/** The four squares beside one. Those past the edge are -1. */
export const listNeighbours = ({ beside }: RoomGrid, square: number): number[] => [
  ...beside.subarray(square * 4, square * 4 + 4),
];

export function isConnected(grid: Size, squares: readonly number[]): boolean {
  const open = new Set(squares);
  return flood(grid, squares[0]!, (square) => open.has(square)).size === open.size;
}

/** Counts walls with floor on two opposite sides: a partition's square once, and a pillar twice. */
export function countInnerWalls({ grid: { beside }, floor }: Room): number {
  const open = new Set(floor);
  const facing = (direction: number): number =>
    floor.filter((square) => {
      const wall = beside[square * 4 + direction]!;
      return wall >= 0 && !open.has(wall) && open.has(beside[wall * 4 + direction]!);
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
    if (isConnected(SQUARE_GRID, joined)) floor = joined;
  }
  const chosen = new Set<number>();
  while (chosen.size < goals) chosen.add(rng.pick(floor));
  return { grid: SQUARE_GRID, floor, goals: [...chosen] };
}

function mutateOnce(rng: Rng, room: Room): Room | undefined {
  const { grid, floor, goals } = room;
  const square = rng.pick(floor);
  const next = rng.pick(listNeighbours(grid, square));
  const kind = rng.below(8);
  if (kind < 3) return next < 0 || floor.includes(next) ? undefined : { ...room, floor: [...floor, next] };
  if (goals.includes(square)) return undefined;
  if (kind < 6) {
    const less = floor.filter((other) => other !== square);
    return isConnected(grid, less) ? { ...room, floor: less } : undefined;
  }
  return { ...room, goals: goals.with(rng.below(goals.length), square) };
}

/** Makes one to three changes. `change` returns undefined for one that it cannot make. */
export function changeRoom<R extends Room>(rng: Rng, room: R, change: (room: R) => R | undefined): R {
  let varied = room;
  for (let left = rng.between([1, 3]); left > 0; ) {
    const changed = change(varied);
    if (changed) left--;
    varied = changed ?? varied;
  }
  return varied;
}

/** The room with a wall or two opened or closed, or a goal moved. */
export const mutateRoom = (rng: Rng, room: Room): Room =>
  changeRoom(rng, room, (each) => mutateOnce(rng, each));

/** XSB rows, with wall wherever it touches the floor. */
export function printRoom({ grid, floor, goals }: Room, { player, boxes }: Position): string[] {
  const { width, height } = grid;
  const rows = Array.from({ length: height + 2 }, () => new Array<string>(width + 2).fill(' '));
  const toRowColumn = (square: number): [number, number] => [Math.floor(square / width), square % width];
  for (const [y, x] of floor.map(toRowColumn))
    for (const row of rows.slice(y, y + 3)) row.fill('#', x, x + 3);
  for (const square of floor) {
    const [y, x] = toRowColumn(square);
    const symbols = boxes.includes(square) ? '$*' : square === player ? '@+' : ' .';
    rows[y + 1]![x + 1] = symbols[Number(goals.includes(square))]!;
  }
  return rows.map((row) => row.join(''));
}
