import type { Budget } from './budget.ts';
import type { Placement } from './maze.ts';

const INITIAL_ROWS = 64;

/** A reusable position, which can be stored in a table and loaded from one. */
export class MutablePlacement implements Placement {
  readonly boxes: Uint16Array;
  player = 0;

  constructor(boxes: number) {
    this.boxes = new Uint16Array(boxes);
  }

  copy({ boxes, player }: Placement): this {
    this.boxes.set(boxes);
    this.player = player;
    return this;
  }

  /** Copies `before` with box number `index` moved to `to`, keeping the boxes sorted. */
  move(before: Uint16Array, index: number, to: number, player: number): this {
    const { boxes } = this;
    for (let at = 0; at < boxes.length; at++) boxes[at] = before[at]!;
    let at = index;
    for (; at > 0 && boxes[at - 1]! > to; at--) boxes[at] = boxes[at - 1]!;
    for (; at < boxes.length - 1 && boxes[at + 1]! < to; at++) boxes[at] = boxes[at + 1]!;
    boxes[at] = to;
    this.player = player;
    return this;
  }
}

function hashPosition({ boxes, player }: MutablePlacement): number {
  let hash = player;
  for (let at = 0; at < boxes.length; at++) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + boxes[at]!;
  hash = Math.imul(hash ^ (hash >>> 16), 0x297a2d39);
  return hash ^ (hash >>> 15);
}

/**
 * Gives each position a row, counted from 0, with a few integer fields. Positions are compared in full, so
 * that no proof depends on a hash.
 */
export class TranspositionTable {
  count = 0;
  private squares: Uint16Array;
  private values: Int32Array;
  /** An open-addressing hash table. Each slot is a hash, and a row plus one. */
  private slots: Int32Array;
  private readonly stride: number;

  constructor(
    boxes: number,
    private readonly fields: number,
    private readonly budget: Budget,
  ) {
    this.stride = boxes + 1;
    this.squares = budget.allocate(Uint16Array, INITIAL_ROWS * this.stride);
    this.values = budget.allocate(Int32Array, INITIAL_ROWS * fields);
    this.slots = budget.allocate(Int32Array, INITIAL_ROWS * 4);
  }

  clear(): void {
    this.count = 0;
    this.slots.fill(0);
    this.values.fill(0);
  }

  get(row: number, field: number): number {
    return this.values[row * this.fields + field]!;
  }

  set(row: number, field: number, value: number): void {
    this.values[row * this.fields + field] = value;
  }

  load(row: number, into = new MutablePlacement(this.stride - 1)): MutablePlacement {
    const { squares } = this;
    const { boxes } = into;
    const start = row * this.stride;
    into.player = squares[start]!;
    for (let at = 0; at < boxes.length; at++) boxes[at] = squares[start + 1 + at]!;
    return into;
  }

  /** The slot that holds a position, or the empty one where it belongs. */
  private findSlot({ boxes, player }: MutablePlacement, hash: number): number {
    const { slots, squares, stride } = this;
    const mask = slots.length - 2;
    for (let slot = hash & mask; ; slot = (slot + 2) & mask) {
      if (slots[slot + 1] === 0) return slot;
      if (slots[slot] !== hash) continue;
      const start = (slots[slot + 1]! - 1) * stride;
      let at = 0;
      while (at < boxes.length && squares[start + 1 + at] === boxes[at]) at++;
      if (at === boxes.length && squares[start] === player) return slot;
    }
  }

  /** The position's row, or -1. */
  find(position: MutablePlacement): number {
    return this.slots[this.findSlot(position, hashPosition(position)) + 1]! - 1;
  }

  /** Finds or adds the position's row. A new row is `count - 1`, and its fields are 0. */
  add(position: MutablePlacement): number {
    if (this.count * this.stride === this.squares.length) this.grow();
    const hash = hashPosition(position);
    const slot = this.findSlot(position, hash);
    const { slots, squares } = this;
    if (slots[slot + 1] !== 0) return slots[slot + 1]! - 1;

    const { boxes } = position;
    const start = this.count * this.stride;
    squares[start] = position.player;
    for (let at = 0; at < boxes.length; at++) squares[start + 1 + at] = boxes[at]!;
    slots[slot] = hash;
    slots[slot + 1] = ++this.count;
    return this.count - 1;
  }

  /** The positions from a root to `row`, where the field `parent` holds a row, or -1 for a root. */
  pathTo(row: number, parent: number): MutablePlacement[] {
    const path: MutablePlacement[] = [];
    for (let at = row; at >= 0; at = this.get(at, parent)) path.push(this.load(at));
    return path.reverse();
  }

  private grow(): void {
    const old = this.slots;
    this.squares = this.budget.double(this.squares);
    this.values = this.budget.double(this.values);
    const slots = this.budget.allocate(Int32Array, old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from]! & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
    this.slots = slots;
  }
}
