import type { Position } from '../types.ts';
import { type Room, SQUARE_GRID } from './room.ts';

const MAX_BOXES = 7;

// A set of squares is a bitboard of two 32-bit words: the upper 32 squares and the lower.
const upperBit = (square: number): number => (square < 32 ? 1 << square : 0);
const lowerBit = (square: number): number => (square < 32 ? 0 : 1 << square);
const upperMask = (squares: readonly number[]): number => squares.reduce((set, at) => set | upperBit(at), 0);
const lowerMask = (squares: readonly number[]): number => squares.reduce((set, at) => set | lowerBit(at), 0);
const contains = (upper: number, lower: number, square: number): boolean =>
  square >= 0 && ((square < 32 ? upper : lower) & (1 << square)) !== 0;

const MAX_PULLS_PER_NODE = 4 * MAX_BOXES;

/**
 * Every solvable position of a room, found by pulling the boxes off their goals. A node is the boxes and the
 * player's region, and an edge is one pull.
 */
export class PullGraph {
  nodes = 0;
  /** The first nodes are the won ones: one for each region that the boxes on their goals leave. */
  wins = 0;
  /** That of the room built last. */
  grid = SQUARE_GRID;
  /** A node's edges run from its entry here up to the next node's entry. */
  readonly firstEdge: Int32Array;
  readonly target: Int32Array;
  /** The square that the box leaves, times four, plus its direction. */
  readonly pull: Uint8Array;
  /** Four words a node: the boxes, then the player's region. */
  private readonly sets: Int32Array;
  /** An open-addressing hash table of node numbers plus one, hashed by the boxes. */
  private readonly slots: Int32Array;
  private upperFloor = 0;
  private lowerFloor = 0;
  /** The floor that can be entered from the left, and from the right. */
  private upperFromLeft = 0;
  private lowerFromLeft = 0;
  private upperFromRight = 0;
  private lowerFromRight = 0;

  constructor(readonly maxNodes: number) {
    const room = maxNodes + MAX_PULLS_PER_NODE;
    this.firstEdge = new Int32Array(room + 1);
    this.target = new Int32Array(room * MAX_PULLS_PER_NODE);
    this.pull = new Uint8Array(room * MAX_PULLS_PER_NODE);
    this.sets = new Int32Array(room * 4);
    this.slots = new Int32Array(1 << (33 - Math.clz32(room)));
  }

  private setFloor({ grid, floor }: Room): void {
    const fromLeft = floor.filter((square) => square % grid.width > 0);
    const fromRight = floor.filter((square) => square % grid.width < grid.width - 1);
    this.grid = grid;
    [this.upperFloor, this.lowerFloor] = [upperMask(floor), lowerMask(floor)];
    [this.upperFromLeft, this.lowerFromLeft] = [upperMask(fromLeft), lowerMask(fromLeft)];
    [this.upperFromRight, this.lowerFromRight] = [upperMask(fromRight), lowerMask(fromRight)];
  }

  /** Returns false if the room has too many positions. The graph is then incomplete. */
  build(room: Room): boolean {
    const { sets, target, pull, firstEdge } = this;
    const { grid, floor, goals } = room;
    const { beside } = grid;
    this.setFloor(room);
    this.slots.fill(0);
    this.nodes = 0;
    for (const square of floor)
      if (!goals.includes(square)) this.add(upperMask(goals), lowerMask(goals), square);
    this.wins = this.nodes;

    let edges = 0;
    for (let node = 0; node < this.nodes; node++) {
      if (this.nodes > this.maxNodes) return false;
      firstEdge[node] = edges;
      const upper = sets[node * 4]!;
      const lower = sets[node * 4 + 1]!;
      const upperRegion = sets[node * 4 + 2]!;
      const lowerRegion = sets[node * 4 + 3]!;
      for (let half = 0; half < 2; half++) {
        for (let left = half === 0 ? upper : lower; left !== 0; left &= left - 1) {
          const box = half * 32 + 31 - Math.clz32(left & -left);
          for (let direction = 0; direction < 4; direction++) {
            const to = beside[box * 4 + direction]!;
            if (!contains(upperRegion, lowerRegion, to)) continue;
            const player = beside[to * 4 + direction]!;
            if (!contains(upperRegion, lowerRegion, player)) continue;
            pull[edges] = box * 4 + direction;
            const nextUpper = upper ^ upperBit(box) ^ upperBit(to);
            target[edges++] = this.add(nextUpper, lower ^ lowerBit(box) ^ lowerBit(to), player);
          }
        }
      }
    }
    firstEdge[this.nodes] = edges;
    return true;
  }

  /** The slot that holds a position, or the empty one where it belongs. */
  private findSlot(upper: number, lower: number, player: number): number {
    const { sets, slots } = this;
    const hash = Math.imul(upper ^ Math.imul(lower ^ (lower >>> 15), 0x2c1b3c6d), 0x9e3779b1);
    for (let slot = hash >>> (Math.clz32(slots.length) + 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const at = (slots[slot]! - 1) * 4;
      if (at < 0) return slot;
      if (sets[at] === upper && sets[at + 1] === lower && contains(sets[at + 2]!, sets[at + 3]!, player))
        return slot;
    }
  }

  private add(upper: number, lower: number, player: number): number {
    const { sets, slots } = this;
    const slot = this.findSlot(upper, lower, player);
    if (slots[slot] !== 0) return slots[slot]! - 1;
    sets[this.nodes * 4] = upper;
    sets[this.nodes * 4 + 1] = lower;
    this.walk(this.nodes, player, -1);
    slots[slot] = ++this.nodes;
    return this.nodes - 1;
  }

  /** The steps from one square to another among a node's boxes. With no `to`, it sets the node's region. */
  walk(node: number, from: number, to: number): number {
    const { sets, upperFromLeft, lowerFromLeft, upperFromRight, lowerFromRight } = this;
    const row = this.grid.width;
    const upperFree = this.upperFloor & ~sets[node * 4]!;
    const lowerFree = this.lowerFloor & ~sets[node * 4 + 1]!;
    let upper = upperBit(from);
    let lower = lowerBit(from);
    for (let steps = 0; ; steps++) {
      if (contains(upper, lower, to)) return steps;
      const upperHorizontal =
        ((upper << 1) & upperFromLeft) | (((upper >>> 1) | (lower << 31)) & upperFromRight);
      const lowerHorizontal =
        (((lower << 1) | (upper >>> 31)) & lowerFromLeft) | ((lower >>> 1) & lowerFromRight);
      const upperVertical = (upper << row) | (upper >>> row) | (lower << (32 - row));
      const lowerVertical = (lower << row) | (lower >>> row) | (upper >>> (32 - row));
      const nextUpper = (upper | upperHorizontal | upperVertical) & upperFree;
      const nextLower = (lower | lowerHorizontal | lowerVertical) & lowerFree;
      if (nextUpper === upper && nextLower === lower) break;
      upper = nextUpper;
      lower = nextLower;
    }
    sets[node * 4 + 2] = upper;
    sets[node * 4 + 3] = lower;
    return -1;
  }

  /** The node of a position, or -1 if it cannot be won. */
  find({ boxes, player }: Position): number {
    return this.slots[this.findSlot(upperMask(boxes), lowerMask(boxes), player)]! - 1;
  }

  /** Counts all legal pushes at a node. The graph has only those that keep it solvable. */
  pushesFrom(node: number, boxes: readonly number[]): number {
    const { sets, upperFloor, lowerFloor } = this;
    const { beside } = this.grid;
    let pushes = 0;
    for (const box of boxes) {
      for (let direction = 0; direction < 4; direction++) {
        const [stand, to] = [beside[box * 4 + (direction ^ 2)]!, beside[box * 4 + direction]!];
        const isFree = contains(upperFloor, lowerFloor, to) && !boxes.includes(to);
        if (isFree && contains(sets[node * 4 + 2]!, sets[node * 4 + 3]!, stand)) pushes++;
      }
    }
    return pushes;
  }

  private squaresAt(at: number): number[] {
    const squares: number[] = [];
    for (let half = 0; half < 2; half++)
      for (let left = this.sets[at + half]!; left !== 0; left &= left - 1)
        squares.push(half * 32 + 31 - Math.clz32(left & -left));
    return squares;
  }

  boxSquares(node: number): number[] {
    return this.squaresAt(node * 4);
  }

  playerRegion(node: number): number[] {
    return this.squaresAt(node * 4 + 2);
  }
}
