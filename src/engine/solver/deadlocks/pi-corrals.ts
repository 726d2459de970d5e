import { BOX, FREE, WALL } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { closesBlock } from './freeze.ts';

/** Regions are kept as the bits of a number. */
const MAX_REGIONS = 30;

/**
 * Finds a fence of boxes that must be opened some time, and whose every possible push is one into
 * the floor behind it that the player can make now (a PI-corral). Any solution can be reordered to
 * begin with such a push, so no other needs trying. That may cost moves, but never pushes.
 */
export class PiCorralFinder {
  /** Walls, and the boxes of the fence that is being traced. */
  private readonly fenced: Uint8Array;
  private readonly fence: number[] = [];
  private behind = 0;

  constructor(private readonly course: SearchProblem) {
    this.fenced = course.maze.walls.slice();
  }

  /** The boxes of the smallest such fence. `labels` are the `regions`, and `home` is the player's. */
  find(
    cells: Uint8Array,
    boxes: Uint16Array,
    labels: Uint16Array,
    regions: number,
    home: number,
  ): number[] | undefined {
    let smallest: number[] | undefined;
    for (let region = 1; region <= regions && regions <= MAX_REGIONS; region++) {
      if (region === home) continue;
      this.behind = 0;
      this.enclose(region, boxes, labels);
      const isForced = this.trace(cells, boxes, labels, home, smallest?.length ?? Infinity);
      if (isForced && this.fence.some((box) => this.course.isTarget[box] === 0)) smallest = [...this.fence];
      while (this.fence.length > 0) this.fenced[this.fence.pop()!] = FREE;
    }
    return smallest;
  }

  private add(box: number): void {
    if (this.fenced[box] === BOX) return;
    this.fenced[box] = BOX;
    this.fence.push(box);
  }

  private enclose(region: number, boxes: Uint16Array, labels: Uint16Array): void {
    if (this.behind & (1 << region)) return;
    this.behind |= 1 << region;
    const { width } = this.course.maze;
    for (let at = 0; at < boxes.length; at++) {
      const box = boxes[at]!;
      if (
        labels[box - 1] === region ||
        labels[box + 1] === region ||
        labels[box - width] === region ||
        labels[box + width] === region
      ) {
        this.add(box);
      }
    }
  }

  /** Takes in whatever could free a push of the fence. It fails at a push that leads outwards. */
  private trace(
    cells: Uint8Array,
    boxes: Uint16Array,
    labels: Uint16Array,
    home: number,
    limit: number,
  ): boolean {
    const { fence, fenced, course } = this;
    for (let at = 0; at < fence.length && fence.length < limit; at++) {
      const box = fence[at]!;
      for (let direction = 0; direction < 4; direction++) {
        const to = box + course.maze.steps[direction]!;
        const stand = box - course.maze.steps[direction]!;
        if (course.live[to] === 0 || cells[stand] === WALL || fenced[to] === BOX) continue;
        const obstacle = labels[stand] === home ? to : stand;
        if (cells[obstacle] === BOX) {
          this.add(obstacle);
        } else if (labels[obstacle] !== home) {
          this.enclose(labels[obstacle]!, boxes, labels);
        } else {
          fenced[box] = FREE;
          const isLost = closesBlock(fenced, to, course);
          fenced[box] = BOX;
          if (!isLost) return false;
        }
      }
    }
    return fence.length < limit;
  }
}
