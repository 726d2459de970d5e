import type { SearchProblem } from '../problem.ts';
import { BoxReach } from '../reach/box-reach.ts';

/** After this many visits per maze square, the search stops and reports no deadlock. */
const VISITS_PER_SQUARE = 64;

/** Finds bipartite deadlocks, by matching each box to a target it could reach on an empty floor. */
export class Matching {
  /** For each target, the square of the box that has it, or 0. */
  readonly owners: Uint16Array;
  /** For each visited box: its target, and the index of the state that claims that target. */
  private readonly assigned: Uint16Array;
  private readonly claimant: Uint16Array;
  /** For each listed state, the box that it belongs to. */
  private readonly stateBoxes: Uint16Array;
  /** 1 on each visited target. */
  private readonly visited: Uint8Array;

  constructor(
    private readonly problem: SearchProblem,
    private readonly reach = new BoxReach(problem.maze),
  ) {
    const { size } = problem.maze;
    this.owners = new Uint16Array(size);
    this.assigned = new Uint16Array(size);
    this.claimant = new Uint16Array(size);
    this.visited = new Uint8Array(size);
    this.stateBoxes = new Uint16Array(size * 4);
  }

  /**
   * Returns a group of boxes that can reach too few targets, if there is one. `floor` holds the walls and
   * frozen boxes, and `boxes` are the others.
   */
  findUnmatched(floor: Uint8Array, boxes: readonly number[], player: number): number[] | undefined {
    const { owners, assigned, reach } = this;
    const { isTarget, maze } = this.problem;
    reach.setFloor(floor, player);
    owners.fill(0);
    for (const box of boxes) {
      assigned[box] = isTarget[box] === 0 ? 0 : box;
      owners[box] = assigned[box]!;
    }
    let visits = maze.size * VISITS_PER_SQUARE;
    for (const box of boxes) {
      if (assigned[box] !== 0) continue;
      const group = this.augment(box, player);
      if (group) return group;
      visits -= reach.count;
      if (visits < 0) break;
    }
    return undefined;
  }

  /** Looks for an augmenting path to a free target. Returns the boxes visited if there is none. */
  private augment(first: number, player: number): number[] | undefined {
    const { owners, assigned, claimant, stateBoxes, visited, reach } = this;
    const { isTarget, pulls, live } = this.problem;
    const group = [first];
    visited.fill(0);
    reach.clear();
    for (let turn = 0, index = 0; turn < group.length; turn++) {
      // States that an earlier box of the group reached are not visited again.
      reach.add(group[turn]!, player);
      for (; index < reach.count; index++) {
        stateBoxes[index] = group[turn]!;
        const square = reach.states[index]! >> 2;
        if (isTarget[square] !== 0 && visited[square] === 0) {
          const owner = owners[square]!;
          if (owner === 0) {
            for (let target = square, box = group[turn]!; target !== 0; box = stateBoxes[claimant[box]!]!) {
              owners[target] = box;
              [target, assigned[box]] = [assigned[box]!, target];
            }
            return undefined;
          }
          visited[square] = 1;
          claimant[owner] = index;
          group.push(owner);
        }
        reach.expand(index, pulls, live);
      }
    }
    return group;
  }
}
