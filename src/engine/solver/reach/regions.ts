import { FREE, type Maze } from '../maze.ts';

/** Labels the connected regions into which boxes cut the floor. */
export class Regions {
  /** For each free square its region, counted from 1. */
  readonly labels: Uint16Array;
  /** The lowest square of each region, and its size. */
  readonly lowestSquares: number[] = [];
  readonly sizes: number[] = [];
  count = 0;
  private readonly queue: Uint16Array;

  /** `floor` lists the player's floor in ascending order. */
  constructor(
    private readonly maze: Maze,
    private readonly floor: readonly number[],
  ) {
    this.labels = new Uint16Array(maze.size);
    this.queue = new Uint16Array(maze.size);
  }

  label(cells: Uint8Array): number {
    const { labels, queue, lowestSquares, floor } = this;
    const { steps } = this.maze;
    labels.fill(0);
    lowestSquares.length = 0;
    for (let at = 0; at < floor.length; at++) {
      const first = floor[at]!;
      if (cells[first] !== FREE || labels[first] !== 0) continue;
      const label = lowestSquares.push(first);
      labels[first] = label;
      queue[0] = first;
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
    this.count = lowestSquares.length;
    return this.count;
  }

  countAround(box: number): number {
    const { labels } = this;
    const { width } = this.maze;
    return countDistinct(labels[box - 1]!, labels[box - width]!, labels[box + 1]!, labels[box + width]!);
  }
}

/** Counts the different non-zero labels. */
export function countDistinct(left: number, up: number, right: number, down: number): number {
  return (
    (left !== 0 ? 1 : 0) +
    (up !== 0 && up !== left ? 1 : 0) +
    (right !== 0 && right !== left && right !== up ? 1 : 0) +
    (down !== 0 && down !== left && down !== up && down !== right ? 1 : 0)
  );
}
