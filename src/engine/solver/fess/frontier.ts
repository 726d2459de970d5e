import type { Budget } from '../budget.ts';
import { Heap } from '../heap.ts';

interface Cell {
  readonly rank: number;
  readonly heap: Heap;
  turns: number;
}

/**
 * The queued moves, grouped by the feature cell of their position. The nth best cell gets 1/n as many turns
 * as the best, so a cell that only looks good cannot take all the time. A new cell starts with no turns used.
 */
export class Frontier {
  /** What `pop` took last. */
  key = 0;
  from = 0;
  move = 0;
  private readonly cells = new Map<number, Cell>();
  /** The cells that hold moves, the best first. */
  private readonly nonEmpty: Cell[] = [];
  private current: Cell | undefined;
  private entries = new Int32Array(64);
  private count = 0;

  constructor(private readonly budget: Budget) {}

  get isEmpty(): boolean {
    return this.nonEmpty.length === 0;
  }

  /** Lower is better, for the cell's `rank` and for the move's `key` within it. */
  push(rank: number, key: number, from: number, move: number): void {
    let cell = this.cells.get(rank);
    if (!cell) {
      cell = { rank, heap: new Heap(this.budget), turns: 0 };
      this.cells.set(rank, cell);
    }
    if (cell.heap.size === 0) {
      const worse = this.nonEmpty.findIndex((other) => other.rank > rank);
      this.nonEmpty.splice(worse < 0 ? this.nonEmpty.length : worse, 0, cell);
    }
    if (this.count === this.entries.length) this.entries = this.budget.double(this.entries);
    cell.heap.push(key, this.count);
    this.entries[this.count++] = from;
    this.entries[this.count++] = move;
  }

  /** Takes the best move of the current cell, which keeps its turn until `endTurn`. */
  pop(): void {
    const cell = this.current?.heap.size ? this.current : this.pickCell();
    this.current = cell;
    this.key = cell.heap.lowestKey;
    const entry = cell.heap.pop();
    this.from = this.entries[entry]!;
    this.move = this.entries[entry + 1]!;
    if (cell.heap.size === 0) this.nonEmpty.splice(this.nonEmpty.indexOf(cell), 1);
  }

  endTurn(): void {
    if (this.current) this.current.turns++;
    this.current = undefined;
  }

  private pickCell(): Cell {
    const { nonEmpty } = this;
    let best = 0;
    for (let at = 1; at < nonEmpty.length; at++) {
      if ((nonEmpty[at]!.turns + 1) * (at + 1) < (nonEmpty[best]!.turns + 1) * (best + 1)) best = at;
    }
    return nonEmpty[best]!;
  }
}
