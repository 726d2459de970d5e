import { FREE, type Maze } from '../maze.ts';
import { countDistinct } from './regions.ts';

/**
 * Tells in constant time which sides of a box the player could walk between, for any square of a region. Two
 * sides connect exactly if their edges are in one block (biconnected component), and one depth-first search
 * finds all blocks.
 */
export class BiconnectedComponents {
  private count = 0;
  /** Each square's depth-first discovery time, from 1, or 0 outside the region. */
  readonly order: Uint16Array;
  private readonly squares: Uint16Array;
  private readonly lowLink: Uint16Array;
  private readonly parent: Uint16Array;
  private readonly subtree: Uint16Array;
  /** The block of the edge to a square's parent, identified by its first square below the cut. */
  private readonly block: Uint16Array;
  private readonly tried: Uint8Array;
  private readonly steps: Int32Array;

  constructor({ size, steps }: Maze) {
    const memory = new Uint16Array(size * 6);
    const column = (index: number): Uint16Array => memory.subarray(index * size, (index + 1) * size);
    this.order = column(0);
    this.squares = column(1);
    this.lowLink = column(2);
    this.parent = column(3);
    this.subtree = column(4);
    this.block = column(5);
    this.tried = new Uint8Array(size);
    this.steps = steps;
  }

  /** Maps the region of free cells around `root`. */
  map(cells: Uint8Array, root: number): this {
    const { order, squares, lowLink, parent, subtree, block, tried, steps } = this;
    order.fill(0);
    let count = 1;
    order[root] = 1;
    lowLink[root] = 1;
    tried[root] = 0;
    parent[root] = 0;
    for (let square = root; square !== 0; ) {
      let direction = tried[square]!;
      let low = lowLink[square]!;
      let child = 0;
      while (direction < 4) {
        const next = square + steps[direction++]!;
        if (cells[next] !== FREE) continue;
        const seen = order[next]!;
        if (seen === 0) {
          child = next;
          break;
        }
        if (seen < low) low = seen;
      }
      lowLink[square] = low;
      if (child !== 0) {
        tried[square] = direction;
        squares[count++] = child;
        order[child] = count;
        lowLink[child] = count;
        tried[child] = 0;
        parent[child] = square;
        square = child;
      } else {
        subtree[square] = count - order[square]! + 1;
        square = parent[square]!;
        if (low < lowLink[square]!) lowLink[square] = low;
      }
    }
    for (let index = 1; index < count; index++) {
      const square = squares[index]!;
      const above = parent[square]!;
      block[square] = lowLink[square]! >= order[above]! ? square : block[above]!;
    }
    this.count = count;
    return this;
  }

  /** Returns 0 for a blocked side. */
  private blockAt(square: number, side: number): number {
    const next = square + this.steps[side]!;
    const seen = this.order[next]!;
    return seen === 0 ? 0 : this.block[seen > this.order[square]! ? next : square]!;
  }

  /** A bit mask of the sides connected to the open side `side`, itself included. */
  joined(square: number, side: number): number {
    const block = this.blockAt(square, side);
    let mask = 0;
    for (let other = 0; other < 4; other++) if (this.blockAt(square, other) === block) mask |= 1 << other;
    return mask;
  }

  /** How many parts a box on `square` would cut the region into. */
  parts(square: number): number {
    return countDistinct(
      this.blockAt(square, 0),
      this.blockAt(square, 1),
      this.blockAt(square, 2),
      this.blockAt(square, 3),
    );
  }

  /** The size of the part on one side of a box. */
  area(square: number, side: number): number {
    const { parent, subtree, block, steps, order } = this;
    const own = this.blockAt(square, side);
    if (parent[own] === square) return subtree[own]!;
    let area = this.count - 1;
    for (let other = 0; other < 4; other++) {
      const next = square + steps[other]!;
      if (order[next] !== 0 && parent[next] === square && block[next] === next) area -= subtree[next]!;
    }
    return area;
  }

  /** A side of a box on `square` that the player can walk to. */
  playerSide(square: number, player: number): number {
    const { order, parent, subtree } = this;
    let outer = 0;
    for (let side = 0; side < 4; side++) {
      const block = this.blockAt(square, side);
      if (block === 0) continue;
      const offset = order[player]! - order[block]!;
      if (parent[block] !== square) outer = side;
      else if (offset >= 0 && offset < subtree[block]!) return side;
    }
    return outer;
  }
}
