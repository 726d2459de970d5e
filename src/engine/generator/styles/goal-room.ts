// The goals fill a small walled room. The boxes start outside, and must go in in the right order.

import type { Room } from '../room.ts';
import { expand, listSquares, pickJoined, randomBlock, union, WIDE_GRID, without } from './geometry.ts';
import type { DrawRoom } from './styled-room.ts';

const MAX_OPENINGS = 2;

/** Whether a goal must be filled before another, because every push onto it needs that other square. */
function needsOrder({ grid: { beside }, floor, goals }: Room): boolean {
  return goals.some((first) => {
    const pushes = [0, 1, 2, 3].flatMap((direction) => {
      const box = beside[first * 4 + direction]!;
      const player = beside[box * 4 + direction] ?? -1;
      return floor.includes(box) && floor.includes(player) ? [[box, player]] : [];
    });
    return pushes.length > 0 && goals.some((later) => pushes.every((needed) => needed.includes(later)));
  });
}

export const drawGoalRoom: DrawRoom = (rng, count) => {
  const grid = WIDE_GRID;
  const [width, height] = [rng.between([2, 3]), rng.between([2, 4])];
  const area = { x: 0, y: rng.below(grid.height - height + 1), width, height };
  const inside = listSquares(grid, area);
  const enclosed = listSquares(grid, expand(area));
  const walls = without(enclosed, inside);
  const door = (area.y + rng.below(height)) * grid.width + width;
  const front = randomBlock(rng, grid, door + 1, [3, 5]);
  const yard = without(union(front, randomBlock(rng, grid, rng.pick(front), [2, 5])), enclosed);
  return {
    grid,
    floor: union(inside, [door], yard),
    goals: pickJoined(rng, grid, inside, count),
    rules: {
      locked: [],
      goalArea: inside,
      hasJoinedGoals: true,
      allowsRoom: (room) =>
        walls.filter((square) => room.floor.includes(square)).length <= MAX_OPENINGS &&
        without(inside, room.floor).length <= 1 &&
        needsOrder(room),
      allowsStart: (boxes) => boxes.every((box) => !inside.includes(box)),
    },
  };
};
