import { DIRECTIONS } from '../grid.ts';
import type { Direction } from '../types.ts';
import { BOX, FREE, type Maze, type Placement } from './maze.ts';
import { BoxReach } from './reach/box-reach.ts';
import { PlayerReach } from './reach/player-reach.ts';

/** A box's square and the direction it is pushed in, as `square * 4 + direction`. */
export type Push = number;

export const pushedBox = (push: Push): number => push >> 2;
export const pushTarget = ({ steps }: Maze, push: Push): number => (push >> 2) + steps[push & 3]!;
/** Where the player stands to make a push. Afterwards they stand on `pushedBox(push)`. */
export const pushOrigin = ({ steps }: Maze, push: Push): number => (push >> 2) - steps[push & 3]!;

export function applyPush(maze: Maze, cells: Uint8Array, push: Push): void {
  cells[pushedBox(push)] = FREE;
  cells[pushTarget(maze, push)] = BOX;
}

/** The pushes that link a series of positions, each of which moves one box from the last. */
export function pushesThrough(maze: Maze, positions: readonly Placement[]): Push[] {
  const reach = new BoxReach(maze);
  const link = ({ boxes, player }: Placement, after: Placement): Push[] => {
    const [cells, next] = [maze.cellsWith(boxes), maze.cellsWith(after.boxes)];
    const gone = [...boxes].filter((box) => next[box] !== BOX);
    const arrived = [...after.boxes].find((box) => cells[box] !== BOX);
    // A box may also return to its square, after letting the player through.
    for (const from of arrived === undefined ? boxes : gone) {
      const to = arrived ?? from;
      cells[from] = FREE;
      const { order } = reach.setFloor(cells, from).sides;
      cells[from] = BOX;
      if (order[player] === 0 || order[after.player] === 0) continue;
      const { states, origins, sides, count } = reach.add(from, player).expandAll(false);
      const joined = sides.joined(to, sides.playerSide(to, after.player));
      let index = states
        .subarray(0, count)
        .findIndex((at) => at >> 2 === to && (joined & (1 << (at & 3))) !== 0);
      if (index < 0) continue;
      const pushes: Push[] = [];
      for (; index !== 0; index = origins[index]!) {
        pushes.push((states[origins[index]!]! & ~3) | ((states[index]! & 3) ^ 2));
      }
      return pushes.reverse();
    }
    throw new Error('No move of one box links these positions');
  };
  return positions.slice(1).flatMap((after, index) => link(positions[index]!, after));
}

/** Cuts the pushes at the first win. A path joined from two searches may win before its end. */
export function truncateAtWin(maze: Maze, { boxes }: Placement, pushes: readonly Push[]): Push[] {
  const isGoal = maze.mask(maze.goals);
  let left = [...boxes].filter((box) => isGoal[box] === 0).length;
  let count = 0;
  for (; left > 0 && count < pushes.length; count++)
    left += isGoal[pushedBox(pushes[count]!)]! - isGoal[pushTarget(maze, pushes[count]!)]!;
  return pushes.slice(0, count);
}

/** The LURD must be legal, with its pushes in capitals. */
export function parsePushes(maze: Maze, { player }: Placement, lurd: string): Push[] {
  const pushes: Push[] = [];
  let square = player;
  for (const letter of lurd) {
    const direction = DIRECTIONS.indexOf(letter.toLowerCase() as Direction);
    square += maze.steps[direction]!;
    if (letter !== letter.toLowerCase()) pushes.push(square * 4 + direction);
  }
  return pushes;
}

/** Adds a shortest walk before each push. */
export function toLurd(maze: Maze, start: Placement, pushes: readonly Push[]): string {
  const cells = maze.cellsWith(start.boxes);
  const walk = new PlayerReach(maze);
  let { player } = start;
  let lurd = '';
  for (const push of pushes) {
    const origin = pushOrigin(maze, push);
    for (const direction of walk.from(cells, player, origin).pathTo(origin)) lurd += DIRECTIONS[direction];
    lurd += DIRECTIONS[push & 3]!.toUpperCase();
    applyPush(maze, cells, push);
    player = pushedBox(push);
  }
  return lurd;
}
