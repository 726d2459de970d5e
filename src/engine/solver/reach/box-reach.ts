import type { Maze } from '../maze.ts';
import { BiconnectedComponents } from './biconnected-components.ts';

/** A box's square and the side of it that the player is on, as `square * 4 + side`. */
export type BoxState = number;

/**
 * Everywhere that one box can be pushed, or pulled, while nothing else moves. Call `on` with the
 * box lifted off, `add` where it starts, and then `spread`. Pulling from a goal gives the stances
 * from which pushes lead to that goal.
 */
export class BoxReach {
  readonly sides: BiconnectedComponents;
  /** For each stance, one more than the pushes to it, or 0 if it was not reached. */
  readonly marks: Uint16Array;
  /** What was reached, nearest first. Of stances that differ only by a walk, one is listed. */
  readonly stances: Uint16Array;
  /** For each of `stances`, the index of the one that it came from. A start names itself. */
  readonly origins: Uint16Array;
  count = 0;
  private readonly joined: Uint8Array;
  private readonly steps: Int32Array;

  constructor(maze: Maze) {
    this.sides = new BiconnectedComponents(maze);
    this.marks = new Uint16Array(maze.size * 4);
    this.stances = new Uint16Array(maze.size * 4);
    this.origins = new Uint16Array(maze.size * 4);
    this.joined = new Uint8Array(maze.size * 4);
    this.steps = maze.steps;
  }

  /** Works from now on in the region of free cells around `square`. */
  on(cells: Uint8Array, square: number): this {
    this.sides.map(cells, square);
    return this.clear();
  }

  clear(): this {
    this.marks.fill(0);
    this.count = 0;
    return this;
  }

  private reach(square: number, side: number, mark: number, origin: number): void {
    const { marks } = this;
    const joined = this.sides.joined(square, side);
    for (let other = 0; other < 4; other++) if (joined & (1 << other)) marks[square * 4 + other] = mark;
    this.stances[this.count] = square * 4 + side;
    this.origins[this.count] = origin;
    this.joined[this.count++] = joined;
  }

  /** Starts from a box on `square`, with the player on `player`. */
  add(square: number, player: number): this {
    const side = this.sides.facing(square, player);
    if (this.marks[square * 4 + side] === 0) this.reach(square, side, 1, this.count);
    return this;
  }

  /** Starts from a box on each of `squares` that is in the region, with the player on any side. */
  addAll(squares: Iterable<number>): this {
    const { order } = this.sides;
    for (const square of squares) {
      for (let side = 0; side < 4 && order[square] !== 0; side++) {
        if (order[square + this.steps[side]!] !== 0 && this.marks[square * 4 + side] === 0) {
          this.reach(square, side, 1, this.count);
        }
      }
    }
    return this;
  }

  /** Adds what one push or pull leads to from `stances[index]`, onto `allowed` squares only. */
  advance(index: number, pulls: boolean, allowed?: Uint8Array): void {
    const { marks, steps } = this;
    const { order } = this.sides;
    const stance = this.stances[index]!;
    const joined = this.joined[index]!;
    for (let side = 0; side < 4; side++) {
      if ((joined & (1 << side)) === 0) continue;
      const step = steps[side]!;
      const to = (stance >> 2) + (pulls ? step : -step);
      if (order[to] === 0 || order[to + step] === 0 || marks[to * 4 + side] !== 0) continue;
      if (allowed === undefined || allowed[to] !== 0) this.reach(to, side, marks[stance]! + 1, index);
    }
  }

  spread(pulls: boolean, allowed?: Uint8Array): this {
    for (let index = 0; index < this.count; index++) this.advance(index, pulls, allowed);
    return this;
  }

  /** 1 on each square that was reached with the player on some side. */
  squares(into: Uint8Array = new Uint8Array(this.marks.length / 4)): Uint8Array {
    for (let index = 0; index < this.count; index++) into[this.stances[index]! >> 2] = 1;
    return into;
  }
}
