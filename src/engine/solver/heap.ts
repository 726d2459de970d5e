import type { Budget } from './budget.ts';

/** A binary heap of whole numbers, the lowest key first. */
export class Heap {
  size = 0;
  private keys = new Float64Array(8);
  private items = new Int32Array(8);

  constructor(private readonly budget: Budget) {}

  get lowestKey(): number {
    return this.keys[0]!;
  }

  push(key: number, item: number): void {
    if (this.size === this.keys.length) {
      this.keys = this.budget.double(this.keys);
      this.items = this.budget.double(this.items);
    }
    const { keys, items } = this;
    let at = this.size++;
    while (at > 0) {
      const above = (at - 1) >> 1;
      if (keys[above]! <= key) break;
      keys[at] = keys[above]!;
      items[at] = items[above]!;
      at = above;
    }
    keys[at] = key;
    items[at] = item;
  }

  pop(): number {
    const { keys, items } = this;
    const top = items[0]!;
    const size = --this.size;
    const key = keys[size]!;
    let at = 0;
    for (let below = 1; below < size; below = at * 2 + 1) {
      if (below + 1 < size && keys[below + 1]! < keys[below]!) below++;
      if (keys[below]! >= key) break;
      keys[at] = keys[below]!;
      items[at] = items[below]!;
      at = below;
    }
    keys[at] = key;
    items[at] = items[size]!;
    return top;
  }
}
