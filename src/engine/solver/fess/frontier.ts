import type { Budget } from '../budget.ts';
import { Heap } from '../heap.ts';

interface Cell {
  readonly rank: number;
  readonly heap: Heap;
  turns: number;
}

/**
 * Moves that wait to be tried, filed by the cell of the feature space that they start from. The
 * nth best cell gets 1/n as many turns as the best, so a cell that only looks good cannot take all
 * the time, and a new one has its turns to catch up on.
 */
export class Frontier {
  /** What `pop` took last. */
  key = 0;
  from = 0;
  move = 0;
  private readonly cells = new Map<number, Cell>();
  /** The cells that hold moves, the best first. */
  private readonly busy: Cell[] = [];
  private current: Cell | undefined;
  private offers = new Int32Array(64);
  private count = 0;

  constructor(private readonly budget: Budget) {}

  get isEmpty(): boolean {
    return this.busy.length === 0;
  }

  /** Lower is better, for the cell's `rank` and for the move's `key` within it. */
  push(rank: number, key: number, from: number, move: number): void {
    let cell = this.cells.get(rank);
    if (!cell) {
      cell = { rank, heap: new Heap(this.budget), turns: 0 };
      this.cells.set(rank, cell);
    }
    if (cell.heap.size === 0) {
      const worse = this.busy.findIndex((other) => other.rank > rank);
      this.busy.splice(worse < 0 ? this.busy.length : worse, 0, cell);
    }
    if (this.count === this.offers.length) this.offers = this.budget.double(this.offers);
    cell.heap.push(key, this.count);
    this.offers[this.count++] = from;
    this.offers[this.count++] = move;
  }

  /** Takes the best move of the cell whose turn it is. The turn lasts until `pass`. */
  pop(): void {
    const cell = this.current?.heap.size ? this.current : this.mostOwed();
    this.current = cell;
    this.key = cell.heap.lowestKey;
    const offer = cell.heap.pop();
    this.from = this.offers[offer]!;
    this.move = this.offers[offer + 1]!;
    if (cell.heap.size === 0) this.busy.splice(this.busy.indexOf(cell), 1);
  }

  pass(): void {
    if (this.current) this.current.turns++;
    this.current = undefined;
  }

  private mostOwed(): Cell {
    const { busy } = this;
    let best = 0;
    for (let at = 1; at < busy.length; at++) {
      if ((busy[at]!.turns + 1) * (at + 1) < (busy[best]!.turns + 1) * (best + 1)) best = at;
    }
    return busy[best]!;
  }
}
