import type { Budget } from './budget.ts';
import type { Placement } from './maze.ts';
import type { SearchProblem } from './problem.ts';
import { BoxReach, type BoxState } from './reach/box-reach.ts';

/** The distance to a goal that cannot be reached. No real distance is this long. */
const NO_WAY = 0xffff;
const HUGE = 2 ** 30;

/**
 * A lower bound on the pushes still needed: the cheapest way to give each box its own goal, if
 * each were alone on the floor. It is found by the Hungarian method.
 */
export class AssignmentHeuristic {
  /** Pushes from each stance to each goal, a row for a stance. */
  private readonly distances: Uint16Array;
  private readonly haul: BoxReach;
  private readonly goals: number;
  /** Boxes and goals count from 1 in these; goal 0 holds the box that is being placed. */
  private readonly rows: Int32Array;
  private readonly boxPrices: Int32Array;
  private readonly goalPrices: Int32Array;
  private readonly owners: Int32Array;
  private readonly slack: Int32Array;
  private readonly before: Int32Array;
  private readonly used: Uint8Array;

  constructor(
    { maze, targets }: SearchProblem,
    { boxes, player }: Placement,
    private readonly budget: Budget,
  ) {
    const goals = targets.length;
    this.goals = goals;
    this.distances = budget.allocate(Uint16Array, maze.size * 4 * goals).fill(NO_WAY);
    this.haul = new BoxReach(maze).on(maze.walls, player);
    for (const [goal, target] of targets.entries()) {
      budget.checkTime();
      const { marks } = this.haul.clear().addAll([target]).spread(true);
      for (let stance = 0; stance < marks.length; stance++) {
        if (marks[stance] !== 0) this.distances[stance * goals + goal] = marks[stance]! - 1;
      }
    }
    this.rows = new Int32Array(boxes.length + 1);
    this.boxPrices = new Int32Array(boxes.length + 1);
    this.goalPrices = new Int32Array(goals + 1);
    this.owners = new Int32Array(goals + 1);
    this.slack = new Int32Array(goals + 1);
    this.before = new Int32Array(goals + 1);
    this.used = new Uint8Array(goals + 1);
  }

  /** The bound for a position, or -1 if its boxes cannot all have a goal. */
  solve({ boxes, player }: Placement): number {
    const { rows, boxPrices, goalPrices, owners, goals } = this;
    for (let goal = 0; goal <= goals; goal++) {
      goalPrices[goal] = 0;
      owners[goal] = 0;
    }
    for (let box = 1; box <= boxes.length; box++) {
      const square = boxes[box - 1]!;
      rows[box] = (square * 4 + this.haul.sides.facing(square, player)) * goals - 1;
      boxPrices[box] = 0;
      if (box % 64 === 0) this.budget.checkTime();
      if (!this.place(box)) return -1;
    }
    return -goalPrices[0]!;
  }

  /**
   * At least how much the last `solve` changes by if its box number `index` comes to `stance`, or
   * Infinity. The goals' prices stay valid, so this needs no new assignment.
   */
  change(index: number, stance: BoxState): number {
    const { distances, goalPrices, goals } = this;
    const row = stance * goals - 1;
    let least = HUGE;
    for (let goal = 1; goal <= goals; goal++) {
      const distance = distances[row + goal]!;
      if (distance !== NO_WAY && distance - goalPrices[goal]! < least) least = distance - goalPrices[goal]!;
    }
    return least === HUGE ? Infinity : least - this.boxPrices[index + 1]!;
  }

  private place(box: number): boolean {
    const { distances, rows, boxPrices, goalPrices, owners, slack, before, used, goals } = this;
    for (let goal = 0; goal <= goals; goal++) {
      slack[goal] = HUGE;
      used[goal] = 0;
    }
    owners[0] = box;
    let at = 0;
    do {
      used[at] = 1;
      const owner = owners[at]!;
      const row = rows[owner]!;
      const price = boxPrices[owner]!;
      let least = HUGE;
      let next = 0;
      for (let goal = 1; goal <= goals; goal++) {
        if (used[goal] !== 0) continue;
        const distance = distances[row + goal]!;
        if (distance !== NO_WAY && distance - price - goalPrices[goal]! < slack[goal]!) {
          slack[goal] = distance - price - goalPrices[goal]!;
          before[goal] = at;
        }
        if (slack[goal]! < least) {
          least = slack[goal]!;
          next = goal;
        }
      }
      if (next === 0) return false;
      for (let goal = 0; goal <= goals && least !== 0; goal++) {
        if (used[goal] !== 0) {
          boxPrices[owners[goal]!]! += least;
          goalPrices[goal]! -= least;
        } else if (slack[goal] !== HUGE) {
          slack[goal]! -= least;
        }
      }
      at = next;
    } while (owners[at] !== 0);
    for (; at !== 0; at = before[at]!) owners[at] = owners[before[at]!]!;
    return true;
  }
}
