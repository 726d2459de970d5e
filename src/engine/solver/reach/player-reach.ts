import { FREE, type Maze } from '../maze.ts';

/** Where the player can walk without pushing. Each call replaces the last one's results. */
export class PlayerReach {
  /** For each square, one more than the steps to it, or 0 if it was not reached. */
  readonly marks: Uint16Array;
  /** The squares reached, nearest first. */
  readonly squares: Uint16Array;
  count = 0;
  /** The lowest square reached, which names the player's region. */
  corner = 0;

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
    let corner = start;
    for (let head = 0; head < count && marks[goal] === 0; head++) {
      const square = squares[head]!;
      const mark = marks[square]! + 1;
      if (square < corner) corner = square;
      // Written out four times, since this loop is most of an exact search.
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
    this.corner = corner;
    return this;
  }

  /** The directions of a shortest way to a square that was reached. */
  wayTo(goal: number): number[] {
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
