import type { Budget } from './budget.ts';
import type { Placement } from './maze.ts';
import type { SearchProblem } from './problem.ts';
import { BoxReach, type BoxState } from './reach/box-reach.ts';

/** Longer than any real distance. */
const UNREACHABLE = 0xffff;
const INFINITE = 2 ** 30;

/**
 * A lower bound on the pushes left: the minimum-cost assignment of boxes to goals, with each box's distance
 * measured on an empty floor. It uses the Hungarian method.
 */
export class AssignmentHeuristic {
  /** The pushes from each box state (row) to each goal (column). */
  private readonly distances: Uint16Array;
  private readonly reach: BoxReach;
  private readonly goals: number;
  /** In these arrays, boxes and goals count from 1. Goal 0 holds the box being assigned. */
  private readonly rows: Int32Array;
  private readonly boxDuals: Int32Array;
  private readonly goalDuals: Int32Array;
  private readonly owners: Int32Array;
  private readonly slack: Int32Array;
  private readonly previous: Int32Array;
  private readonly used: Uint8Array;

  constructor(
    { maze, targets }: SearchProblem,
    { boxes, player }: Placement,
    private readonly budget: Budget,
  ) {
    const goals = targets.length;
    this.goals = goals;
    this.distances = budget.allocate(Uint16Array, maze.size * 4 * goals).fill(UNREACHABLE);
    this.reach = new BoxReach(maze).setFloor(maze.walls, player);
    for (const [goal, target] of targets.entries()) {
      budget.checkTime();
      const { marks } = this.reach.clear().addAll([target]).expandAll(true);
      for (let state = 0; state < marks.length; state++) {
        if (marks[state] !== 0) this.distances[state * goals + goal] = marks[state]! - 1;
      }
    }
    this.rows = new Int32Array(boxes.length + 1);
    this.boxDuals = new Int32Array(boxes.length + 1);
    this.goalDuals = new Int32Array(goals + 1);
    this.owners = new Int32Array(goals + 1);
    this.slack = new Int32Array(goals + 1);
    this.previous = new Int32Array(goals + 1);
    this.used = new Uint8Array(goals + 1);
  }

  /** The bound for a position, or -1 if its boxes cannot all have a goal. */
  solve({ boxes, player }: Placement): number {
    const { rows, boxDuals, goalDuals, owners, goals } = this;
    for (let goal = 0; goal <= goals; goal++) {
      goalDuals[goal] = 0;
      owners[goal] = 0;
    }
    for (let box = 1; box <= boxes.length; box++) {
      const square = boxes[box - 1]!;
      rows[box] = (square * 4 + this.reach.sides.playerSide(square, player)) * goals - 1;
      boxDuals[box] = 0;
      if (box % 64 === 0) this.budget.checkTime();
      if (!this.assign(box)) return -1;
    }
    return -goalDuals[0]!;
  }

  /**
   * A lower bound on how the last `solve` changes if box number `index` moves to `state`, or Infinity. The
   * goals' dual values stay valid, so no new assignment is needed.
   */
  estimateChange(index: number, state: BoxState): number {
    const { distances, goalDuals, goals } = this;
    const row = state * goals - 1;
    let min = INFINITE;
    for (let goal = 1; goal <= goals; goal++) {
      const distance = distances[row + goal]!;
      if (distance !== UNREACHABLE && distance - goalDuals[goal]! < min) min = distance - goalDuals[goal]!;
    }
    return min === INFINITE ? Infinity : min - this.boxDuals[index + 1]!;
  }

  private assign(box: number): boolean {
    const { distances, rows, boxDuals, goalDuals, owners, slack, previous, used, goals } = this;
    for (let goal = 0; goal <= goals; goal++) {
      slack[goal] = INFINITE;
      used[goal] = 0;
    }
    owners[0] = box;
    let at = 0;
    do {
      used[at] = 1;
      const owner = owners[at]!;
      const row = rows[owner]!;
      const dual = boxDuals[owner]!;
      let min = INFINITE;
      let next = 0;
      for (let goal = 1; goal <= goals; goal++) {
        if (used[goal] !== 0) continue;
        const distance = distances[row + goal]!;
        if (distance !== UNREACHABLE && distance - dual - goalDuals[goal]! < slack[goal]!) {
          slack[goal] = distance - dual - goalDuals[goal]!;
          previous[goal] = at;
        }
        if (slack[goal]! < min) {
          min = slack[goal]!;
          next = goal;
        }
      }
      if (next === 0) return false;
      for (let goal = 0; goal <= goals && min !== 0; goal++) {
        if (used[goal] !== 0) {
          boxDuals[owners[goal]!]! += min;
          goalDuals[goal]! -= min;
        } else if (slack[goal] !== INFINITE) {
          slack[goal]! -= min;
        }
      }
      at = next;
    } while (owners[at] !== 0);
    for (; at !== 0; at = previous[at]!) owners[at] = owners[previous[at]!]!;
    return true;
  }
}
