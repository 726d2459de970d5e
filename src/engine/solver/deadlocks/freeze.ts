import { BOX, FREE, type Placement } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';

/** In `FreezeDetector.cells`, a square that the player has reached. */
const REACHED = 4;

/** Whether a box on `square` completes a 2×2 block of walls and boxes with a box off its goal. */
export function closesBlock(cells: Uint8Array, square: number, { maze, isTarget }: SearchProblem): boolean {
  for (let side = 0; side < 4; side++) {
    const one = square + maze.steps[side]!;
    if ((cells[one]! & ~REACHED) === FREE) continue;
    const turn = maze.steps[(side + 1) & 3]!;
    const other = square + turn;
    const far = one + turn;
    if ((cells[other]! & ~REACHED) === FREE || (cells[far]! & ~REACHED) === FREE) continue;
    if (isTarget[square] === 0 || (cells[one] === BOX && isTarget[one] === 0)) return true;
    if (cells[other] === BOX && isTarget[other] === 0) return true;
    if (cells[far] === BOX && isTarget[far] === 0) return true;
  }
  return false;
}

/**
 * Finds freeze deadlocks. It removes each box that the player could move, then each box that this frees, and
 * so on. Removing a box never makes a level harder, so if the remaining boxes are deadlocked, so is the
 * position. It makes no assumptions, and visits each square once.
 */
export class FreezeDetector {
  /** After a run: WALL, BOX for the boxes that remain, REACHED, or FREE where the player cannot go. */
  readonly cells: Uint8Array;
  lowest = 0;
  private readonly queue: Uint16Array;

  constructor(private readonly problem: SearchProblem) {
    this.cells = new Uint8Array(problem.maze.size);
    this.queue = new Uint16Array(problem.maze.size);
  }

  /** Leaves the frozen boxes in `cells`: those that can move only to a dead square. Returns their count. */
  findFrozen(position: Placement): number {
    return this.run(position, false);
  }

  /** Also leaves the boxes that can only be pushed into their own corral. Not for pulls. */
  findFenced(position: Placement): number {
    return this.run(position, true);
  }

  private run({ boxes, player }: Placement, keepsFences: boolean): number {
    const { cells, queue, problem } = this;
    const { maze, pulls } = problem;
    const { steps } = maze;
    maze.cellsWith(boxes, cells);
    cells[player] = REACHED;
    queue[0] = player;
    let count = 1;
    let left = boxes.length;
    let lowest = player;
    for (let head = 0; head < count && left > 0; head++) {
      const square = queue[head]!;
      if (square < lowest) lowest = square;
      for (let direction = 0; direction < 4; direction++) {
        const step = steps[direction]!;
        let next = square + step;
        const cell = cells[next];
        if (cell === BOX) {
          if (!(pulls ? this.canPull(square, -step) : this.canPush(next, step, keepsFences))) continue;
          left--;
        } else if (pulls && cell === REACHED && cells[next + step] === BOX) {
          // This square may give the player the room to step back for a pull.
          if (!this.canPull(next, -step)) continue;
          next += step;
          left--;
        } else if (cell !== FREE) {
          continue;
        }
        cells[next] = REACHED;
        queue[count++] = next;
      }
    }
    this.lowest = lowest;
    return left;
  }

  private canPull(to: number, step: number): boolean {
    return this.problem.live[to] !== 0 && (this.cells[to + step]! & ~REACHED) === FREE;
  }

  /** Tries both directions along the axis of `step`. The square behind the box is already reached. */
  private canPush(box: number, step: number, keepsFences: boolean): boolean {
    const { cells, problem } = this;
    const { live } = problem;
    const ahead = box + step;
    const behind = box - step;
    if (cells[ahead] === FREE) return !keepsFences && live[ahead] !== 0;
    if (cells[ahead] !== REACHED) return false;
    if (!keepsFences) return live[ahead] !== 0 || live[behind] !== 0;

    cells[box] = FREE;
    const isLoose =
      (live[ahead] !== 0 && !closesBlock(cells, ahead, problem)) ||
      (live[behind] !== 0 && !closesBlock(cells, behind, problem));
    cells[box] = BOX;
    return isLoose;
  }
}
