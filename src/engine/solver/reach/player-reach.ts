import { FREE, type Maze } from '../maze.ts';

/** Breadth-first search of where the player can walk. Each search overwrites the last. */
export class PlayerReach {
  /** For each square, its distance in steps plus one, or 0 if it was not reached. */
  readonly marks: Uint16Array;
  /** The squares reached, nearest first. */
  readonly squares: Uint16Array;
  count = 0;
  /** The lowest square reached, which identifies the player's region. */
  lowest = 0;

  constructor(private readonly maze: Maze) {
    this.marks = new Uint16Array(maze.size);
    this.squares = new Uint16Array(maze.size);
  }

  /** Stops early on reaching `goal`, if there is one. */
  from(cells: Uint8Array, start: number, goal = 0): this {
    const { marks, squares } = this;
    const { width } = this.maze;
    marks.fill(0);
    marks[start] = 1;
    squares[0] = start;
    let count = 1;
    let lowest = start;
    for (let head = 0; head < count && marks[goal] === 0; head++) {
      const square = squares[head]!;
      const mark = marks[square]! + 1;
      if (square < lowest) lowest = square;
      // Unrolled, because an exact search spends most of its time in this loop.
      let next = square - 1;
      if ((cells[next]! | marks[next]!) === FREE) {
        marks[next] = mark;
        squares[count++] = next;
      }
      next = square - width;
      if ((cells[next]! | marks[next]!) === FREE) {
        marks[next] = mark;
        squares[count++] = next;
      }
      next = square + 1;
      if ((cells[next]! | marks[next]!) === FREE) {
        marks[next] = mark;
        squares[count++] = next;
      }
      next = square + width;
      if ((cells[next]! | marks[next]!) === FREE) {
        marks[next] = mark;
        squares[count++] = next;
      }
    }
    this.count = count;
    this.lowest = lowest;
    return this;
  }

  /** The directions of a shortest path to a square that was reached. */
  pathTo(goal: number): number[] {
    const { marks } = this;
    const { steps } = this.maze;
    const way: number[] = [];
    for (let square = goal; marks[square]! > 1; ) {
      const direction = steps.findIndex((step) => marks[square - step] === marks[square]! - 1);
      way.push(direction);
      square -= steps[direction]!;
    }
    return way.reverse();
  }
}
