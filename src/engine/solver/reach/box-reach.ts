import type { Maze } from '../maze.ts';
import { BiconnectedComponents } from './biconnected.ts';

/** A box's square and the side that the player is on, as `square * 4 + side`. */
export type BoxState = number;

/**
 * Breadth-first search of where one box can be pushed or pulled while the others stay. Call `setFloor`
 * without the box, `add` its start, then `expandAll`. Pulling from a goal finds the states that reach it.
 */
export class BoxReach {
  readonly sides: BiconnectedComponents;
  /** For each state, its distance in pushes plus one, or 0 if it was not reached. */
  readonly marks: Uint16Array;
  /** The states reached, nearest first. Those that differ only by a walk are listed once. */
  readonly states: Uint16Array;
  /** For each of `states`, the index of its predecessor. A start has its own index. */
  readonly origins: Uint16Array;
  count = 0;
  private readonly joined: Uint8Array;
  private readonly steps: Int32Array;

  constructor(maze: Maze) {
    this.sides = new BiconnectedComponents(maze);
    this.marks = new Uint16Array(maze.size * 4);
    this.states = new Uint16Array(maze.size * 4);
    this.origins = new Uint16Array(maze.size * 4);
    this.joined = new Uint8Array(maze.size * 4);
    this.steps = maze.steps;
  }

  /** Restricts the search to the region of free cells around `square`. */
  setFloor(cells: Uint8Array, square: number): this {
    this.sides.map(cells, square);
    return this.clear();
  }

  clear(): this {
    this.marks.fill(0);
    this.count = 0;
    return this;
  }

  private visit(square: number, side: number, mark: number, origin: number): void {
    const { marks } = this;
    const joined = this.sides.joined(square, side);
    for (let other = 0; other < 4; other++) if (joined & (1 << other)) marks[square * 4 + other] = mark;
    this.states[this.count] = square * 4 + side;
    this.origins[this.count] = origin;
    this.joined[this.count++] = joined;
  }

  /** Starts from a box on `square`, with the player on `player`. */
  add(square: number, player: number): this {
    const side = this.sides.playerSide(square, player);
    if (this.marks[square * 4 + side] === 0) this.visit(square, side, 1, this.count);
    return this;
  }

  /** Starts from a box on each of `squares` that is in the region, with the player on any side. */
  addAll(squares: Iterable<number>): this {
    const { order } = this.sides;
    for (const square of squares) {
      for (let side = 0; side < 4 && order[square] !== 0; side++) {
        if (order[square + this.steps[side]!] !== 0 && this.marks[square * 4 + side] === 0) {
          this.visit(square, side, 1, this.count);
        }
      }
    }
    return this;
  }

  /** Adds the states one push or pull away from `states[index]`, on `allowed` squares only. */
  expand(index: number, pulls: boolean, allowed?: Uint8Array): void {
    const { marks, steps } = this;
    const { order } = this.sides;
    const state = this.states[index]!;
    const joined = this.joined[index]!;
    for (let side = 0; side < 4; side++) {
      if ((joined & (1 << side)) === 0) continue;
      const step = steps[side]!;
      const to = (state >> 2) + (pulls ? step : -step);
      if (order[to] === 0 || order[to + step] === 0 || marks[to * 4 + side] !== 0) continue;
      if (allowed === undefined || allowed[to] !== 0) this.visit(to, side, marks[state]! + 1, index);
    }
  }

  expandAll(pulls: boolean, allowed?: Uint8Array): this {
    for (let index = 0; index < this.count; index++) this.expand(index, pulls, allowed);
    return this;
  }

  /** 1 on each square that was reached with the player on some side. */
  squares(into: Uint8Array = new Uint8Array(this.marks.length / 4)): Uint8Array {
    for (let index = 0; index < this.count; index++) into[this.states[index]! >> 2] = 1;
    return into;
  }
}
