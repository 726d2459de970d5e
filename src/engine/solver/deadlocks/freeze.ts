import { BOX, FREE, type Placement } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';

/** Marks a square that the player has got to, in `Thaw.cells`. */
const REACHED = 4;

/** Whether a box on `square` closes a 2×2 block of walls and boxes that holds a box off its goal. */
export function closesBlock(cells: Uint8Array, square: number, { maze, isTarget }: SearchProblem): boolean {
  for (let side = 0; side < 4; side++) {
    const one = square + maze.steps[side]!;
    if ((cells[one]! & ~REACHED) === FREE) continue;
    const turn = maze.steps[(side + 1) & 3]!;
    const other = square + turn;
    const far = one + turn;
    if ((cells[other]! & ~REACHED) === FREE || (cells[far]! & ~REACHED) === FREE) continue;
    if (
      isTarget[square] === 0 ||
      (cells[one] === BOX && isTarget[one] === 0) ||
      (cells[other] === BOX && isTarget[other] === 0) ||
      (cells[far] === BOX && isTarget[far] === 0)
    ) {
      return true;
    }
  }
  return false;
}

/**
 * Lifts off each box that the player could move, then each that this sets free, and so on. Taking
 * a box away never makes a level harder, so what holds for the boxes that remain holds for the
 * whole position. Nothing is assumed on the way, and each square is visited once.
 */
export class FreezeDetector {
  /** After a run: WALL, BOX for the boxes that remain, REACHED, or FREE where the player cannot go. */
  readonly cells: Uint8Array;
  /** The lowest square reached. */
  corner = 0;
  private readonly queue: Uint16Array;

  constructor(private readonly course: SearchProblem) {
    this.cells = new Uint8Array(course.maze.size);
    this.queue = new Uint16Array(course.maze.size);
  }

  /** Leaves the frozen boxes, which can never move again but to a dead square. Gives their number. */
  frozen(position: Placement): number {
    return this.run(position, false);
  }

  /** Also leaves the boxes that can be pushed only into floor that they fence off. For pushes only. */
  fenced(position: Placement): number {
    return this.run(position, true);
  }

  private run({ boxes, player }: Placement, keepsFences: boolean): number {
    const { cells, queue, course } = this;
    const { maze, pulls } = course;
    const { steps } = maze;
    maze.cellsWith(boxes, cells);
    cells[player] = REACHED;
    queue[0] = player;
    let count = 1;
    let left = boxes.length;
    let corner = player;
    for (let head = 0; head < count && left > 0; head++) {
      const square = queue[head]!;
      if (square < corner) corner = square;
      for (let direction = 0; direction < 4; direction++) {
        const step = steps[direction]!;
        let next = square + step;
        const cell = cells[next];
        if (cell === BOX) {
          if (!(pulls ? this.canPull(square, -step) : this.canPush(next, step, keepsFences))) continue;
          left--;
        } else if (pulls && cell === REACHED && cells[next + step] === BOX) {
          // This square may be the room that the player lacked for stepping back.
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
    this.corner = corner;
    return left;
  }

  private canPull(to: number, step: number): boolean {
    return this.course.live[to] !== 0 && (this.cells[to + step]! & ~REACHED) === FREE;
  }

  /** Along the axis of `step`, either way. The square behind the box is known to be reached. */
  private canPush(box: number, step: number, keepsFences: boolean): boolean {
    const { cells, course } = this;
    const { live } = course;
    const ahead = box + step;
    const behind = box - step;
    if (cells[ahead] === FREE) return !keepsFences && live[ahead] !== 0;
    if (cells[ahead] !== REACHED) return false;
    if (!keepsFences) return live[ahead] !== 0 || live[behind] !== 0;

    cells[box] = FREE;
    const isLoose =
      (live[ahead] !== 0 && !closesBlock(cells, ahead, course)) ||
      (live[behind] !== 0 && !closesBlock(cells, behind, course));
    cells[box] = BOX;
    return isLoose;
  }
}
