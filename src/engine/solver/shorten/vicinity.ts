import type { Budget } from '../budget.ts';
import type { Maze, Placement } from '../maze.ts';
import { type Push, pushedBox, pushTarget } from '../pushes.ts';

/**
 * Tells how far a position is from a solution. Step `i` is the solution's position after `i` pushes, and a
 * position's distance from it is the number of boxes that stand elsewhere. Sets of steps are bit sets, so one
 * operation compares a position with 32 steps.
 */
export class Vicinity {
  /** After `findNearest`, the latest step at the distance that it returned. */
  step = 0;
  private readonly words: number;
  /** The bits of the last word that stand for steps. */
  private readonly lastSteps: number;
  /** For each square, the offset of its row in `occupied`. Row 0 serves the squares that never hold a box. */
  private readonly rows: Int32Array;
  /** For each row, the steps at which its square holds a box. */
  private readonly occupied: Int32Array;
  /** The words that hold steps near the loaded position, the latest first. */
  private readonly nearWords: Int32Array;
  private nearCount = 0;
  /** For each of those, a word for each distance from -1 to `radius + 1`: the steps within it. */
  private readonly within: Int32Array;
  private readonly stride: number;

  constructor(
    maze: Maze,
    start: Placement,
    pushes: readonly Push[],
    /** The greatest distance that counts as near. */
    readonly radius: number,
    budget: Budget,
  ) {
    const words = (pushes.length >> 5) + 1;
    const squares = new Set([...start.boxes, ...pushes.map((push) => pushTarget(maze, push))]);
    this.words = words;
    this.lastSteps = -1 >>> (31 - (pushes.length & 31));
    this.rows = new Int32Array(maze.size);
    for (const [index, square] of [...squares].entries()) this.rows[square] = (index + 1) * words;
    this.occupied = budget.allocate(Int32Array, (squares.size + 1) * words);
    this.stride = radius + 3;
    this.nearWords = new Int32Array(words);
    this.within = new Int32Array(words * this.stride);

    const since = new Map([...start.boxes].map((box) => [box, 0]));
    for (const [step, push] of pushes.entries()) {
      this.occupy(pushedBox(push), since.get(pushedBox(push))!, step);
      since.delete(pushedBox(push));
      since.set(pushTarget(maze, push), step + 1);
    }
    for (const [square, first] of since) this.occupy(square, first, pushes.length);
  }

  private occupy(square: number, first: number, last: number): void {
    const row = this.rows[square]!;
    for (let word = first >> 5; word <= last >> 5; word++) {
      const [low, high] = [Math.max(0, first - word * 32), Math.min(31, last - word * 32)];
      this.occupied[row + word]! |= (-1 << low) & (-1 >>> (31 - high));
    }
  }

  /** Compares a position with every step. The other methods then refer to it. */
  load(boxes: Uint16Array): void {
    const { within, occupied, rows, stride } = this;
    let count = 0;
    for (let word = this.words - 1; word >= 0; word--) {
      const [first, last] = [count * stride + 1, (count + 1) * stride - 1];
      for (let at = first; at <= last; at++) within[at] = word === this.words - 1 ? this.lastSteps : -1;
      for (let box = 0; box < boxes.length && within[last] !== 0; box++) {
        const matches = occupied[rows[boxes[box]!]! + word]!;
        if (matches === -1) continue;
        for (let at = last; at >= first; at--) within[at] = (within[at]! & matches) | within[at - 1]!;
      }
      if (within[last] !== 0) this.nearWords[count++] = word;
    }
    this.nearCount = count;
  }

  /** The steps that have exactly the position's boxes. */
  listEqualSteps(): number[] {
    const steps: number[] = [];
    for (let near = 0; near < this.nearCount; near++) {
      for (let bits = this.within[near * this.stride + 1]!; bits !== 0; bits &= bits - 1)
        steps.push(this.nearWords[near]! * 32 + 31 - Math.clz32(bits & -bits));
    }
    return steps;
  }

  /** The least distance from any step after a box is pushed, or -1 if that is over the radius. */
  findNearest(from: number, to: number): number {
    const { within, occupied, nearWords, stride } = this;
    const [fromRow, toRow] = [this.rows[from]!, this.rows[to]!];
    let nearest = this.radius + 1;
    for (let near = 0; near < this.nearCount; near++) {
      const word = nearWords[near]!;
      const left = occupied[fromRow + word]!;
      const entered = occupied[toRow + word]!;
      for (let distance = 0, at = near * stride + 1; distance < nearest; distance++, at++) {
        const steps =
          within[at - 1]! | (within[at]! & (entered | ~left)) | (within[at + 1]! & entered & ~left);
        if (steps === 0) continue;
        nearest = distance;
        this.step = word * 32 + 31 - Math.clz32(steps);
      }
    }
    return nearest > this.radius ? -1 : nearest;
  }
}
