import { DIRECTIONS } from '../grid.ts';
import type { Direction } from '../types.ts';
import { BOX, FREE, type Maze, type Placement } from './maze.ts';
import { BoxReach } from './reach/box-reach.ts';
import { PlayerReach } from './reach/player-reach.ts';

/** A box's square and the direction it is pushed in, as `square * 4 + direction`. */
export type Push = number;

export const boxOf = (push: Push): number => push >> 2;
export const targetOf = ({ steps }: Maze, push: Push): number => (push >> 2) + steps[push & 3]!;
/** Where the player stands to make a push. Afterwards they stand on `boxOf(push)`. */
export const standOf = ({ steps }: Maze, push: Push): number => (push >> 2) - steps[push & 3]!;

export function applyPush(maze: Maze, cells: Uint8Array, push: Push): void {
  cells[boxOf(push)] = FREE;
  cells[targetOf(maze, push)] = BOX;
}

/** The pushes through positions of which each differs from the last by the haul of one box. */
export function pushesThrough(maze: Maze, positions: readonly Placement[]): Push[] {
  const haul = new BoxReach(maze);
  const link = ({ boxes, player }: Placement, after: Placement): Push[] => {
    const [cells, next] = [maze.cellsWith(boxes), maze.cellsWith(after.boxes)];
    const gone = [...boxes].filter((box) => next[box] !== BOX);
    const arrived = [...after.boxes].find((box) => cells[box] !== BOX);
    // A box may also end where it began, having let the player through.
    for (const from of arrived === undefined ? boxes : gone) {
      const to = arrived ?? from;
      cells[from] = FREE;
      const { order } = haul.on(cells, from).sides;
      cells[from] = BOX;
      if (order[player] === 0 || order[after.player] === 0) continue;
      const { stances, origins, sides, count } = haul.add(from, player).spread(false);
      const joined = sides.joined(to, sides.facing(to, after.player));
      let index = stances
        .subarray(0, count)
        .findIndex((at) => at >> 2 === to && (joined & (1 << (at & 3))) !== 0);
      if (index < 0) continue;
      const pushes: Push[] = [];
      for (; index !== 0; index = origins[index]!) {
        pushes.push((stances[origins[index]!]! & ~3) | ((stances[index]! & 3) ^ 2));
      }
      return pushes.reverse();
    }
    throw new Error('No haul of one box links these positions');
  };
  return positions.slice(1).flatMap((after, index) => link(positions[index]!, after));
}

/** The pushes up to the first win. A line that was pieced together may pass through one on its way. */
export function truncateAtWin(maze: Maze, { boxes }: Placement, pushes: readonly Push[]): Push[] {
  const isGoal = maze.mask(maze.goals);
  let left = [...boxes].filter((box) => isGoal[box] === 0).length;
  let count = 0;
  for (; left > 0 && count < pushes.length; count++)
    left += isGoal[boxOf(pushes[count]!)]! - isGoal[targetOf(maze, pushes[count]!)]!;
  return pushes.slice(0, count);
}

/** The pushes of LURD that is known to be legal, with its pushes in capitals. */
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

/** Pushes as LURD, with a shortest walk to each, and at the end to `finish` if there is one. */
export function toLurd(maze: Maze, start: Placement, pushes: readonly Push[], finish?: number): string {
  const cells = maze.cellsWith(start.boxes);
  const walk = new PlayerReach(maze);
  let { player } = start;
  let lurd = '';
  const walkTo = (square: number): void => {
    for (const direction of walk.from(cells, player, square).wayTo(square)) lurd += DIRECTIONS[direction];
  };
  for (const push of pushes) {
    walkTo(standOf(maze, push));
    lurd += DIRECTIONS[push & 3]!.toUpperCase();
    applyPush(maze, cells, push);
    player = boxOf(push);
  }
  if (finish !== undefined) walkTo(finish);
  return lurd;
}
