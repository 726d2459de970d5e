import type { Maze } from './maze.ts';
import { BoxReach } from './reach/box-reach.ts';

/** Where boxes have to go and how: pushed to the goals or, played backwards, pulled to the start. */
export class SearchProblem {
  /** The squares that the player could reach if there were no boxes, in rising order. */
  readonly floor: number[] = [];
  /** 1 on each target. */
  readonly isTarget: Uint8Array;
  /** 1 on each square from which a lone box can reach a target. The others are dead squares. */
  readonly live: Uint8Array;
  /** For each stance, one more than a lone box's pushes to the nearest target, or 0 for no way. */
  readonly nearest: Uint16Array;

  /** `inside` is any square of the floor that the player has. `haul` is left mapped to that floor. */
  constructor(
    readonly maze: Maze,
    readonly targets: readonly number[],
    readonly pulls: boolean,
    inside: number,
    haul = new BoxReach(maze),
  ) {
    this.isTarget = maze.mask(targets);
    this.live = haul.on(maze.walls, inside).addAll(targets).spread(!pulls).squares();
    this.nearest = haul.marks.slice();
    for (let square = 0; square < maze.size; square++)
      if (haul.sides.order[square] !== 0) this.floor.push(square);
  }
}
