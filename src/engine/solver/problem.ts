import type { Maze } from './maze.ts';
import { BoxReach } from './reach/box-reach.ts';

/** What to solve: push the boxes to the goals or, searching backwards, pull them to the start. */
export class SearchProblem {
  /** The squares reachable with no boxes, in ascending order. */
  readonly floor: number[] = [];
  readonly isTarget: Uint8Array;
  /** 1 on each square from which a lone box can reach a target. The others are dead squares. */
  readonly live: Uint8Array;
  /** For each box state, the pushes to the nearest target plus one, or 0 if none is reachable. */
  readonly nearest: Uint16Array;

  /** `inside` is any square of the player's floor. `reach` is left set to that floor. */
  constructor(
    readonly maze: Maze,
    readonly targets: readonly number[],
    readonly pulls: boolean,
    inside: number,
    reach = new BoxReach(maze),
  ) {
    this.isTarget = maze.mask(targets);
    this.live = reach.setFloor(maze.walls, inside).addAll(targets).expandAll(!pulls).squares();
    this.nearest = reach.marks.slice();
    for (let square = 0; square < maze.size; square++)
      if (reach.sides.order[square] !== 0) this.floor.push(square);
  }
}
