import { FREE, type Maze } from '../maze.ts';

/** The separate parts into which boxes cut the floor. */
export class Regions {
  /** For each free square its region, counted from 1. */
  readonly labels: Uint16Array;
  /** The lowest square of each region, and its size. */
  readonly corners: number[] = [];
  readonly sizes: number[] = [];
  private readonly queue: Uint16Array;

  /** `floor` lists the squares of the player's floor, in rising order. */
  constructor(
    private readonly maze: Maze,
    private readonly floor: readonly number[],
  ) {
    this.labels = new Uint16Array(maze.size);
    this.queue = new Uint16Array(maze.size);
  }

  /** Gives their number. */
  label(cells: Uint8Array): number {
    const { labels, queue, corners, floor } = this;
    const { steps } = this.maze;
    labels.fill(0);
    corners.length = 0;
    for (let at = 0; at < floor.length; at++) {
      const corner = floor[at]!;
      if (cells[corner] !== FREE || labels[corner] !== 0) continue;
      const label = corners.push(corner);
      labels[corner] = label;
      queue[0] = corner;
      let count = 1;
      for (let head = 0; head < count; head++) {
        for (let direction = 0; direction < 4; direction++) {
          const next = queue[head]! + steps[direction]!;
          if (cells[next] !== FREE || labels[next] !== 0) continue;
          labels[next] = label;
          queue[count++] = next;
        }
      }
      this.sizes[label - 1] = count;
    }
    return corners.length;
  }

  /** How many regions a box touches. */
  around(box: number): number {
    const { labels } = this;
    const { width } = this.maze;
    return countDistinct(labels[box - 1]!, labels[box - width]!, labels[box + 1]!, labels[box + width]!);
  }
}

/** Of four labels, not counting 0. */
export function countDistinct(left: number, up: number, right: number, down: number): number {
  return (
    (left !== 0 ? 1 : 0) +
    (up !== 0 && up !== left ? 1 : 0) +
    (right !== 0 && right !== left && right !== up ? 1 : 0) +
    (down !== 0 && down !== left && down !== up && down !== right ? 1 : 0)
  );
}
