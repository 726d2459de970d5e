import { BOX, FREE, WALL } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import type { Regions } from '../reach/regions.ts';
import type { MutablePlacement } from '../transposition-table.ts';
import { closesBlock } from './freeze.ts';

/** Sets of regions are bit masks. */
const MAX_REGIONS = 30;

/**
 * Finds a PI-corral: a barrier of boxes that must be opened, whose possible pushes all go into the corral and
 * can be made now. Any solution can be reordered to start with one of them, so other pushes are pruned. That
 * can add moves, but never pushes.
 */
export class PiCorralFinder {
  /** The walls and the current barrier. */
  private readonly barrierCells: Uint8Array;
  private readonly barrier: number[] = [];
  private corralMask = 0;

  constructor(private readonly problem: SearchProblem) {
    this.barrierCells = problem.maze.walls.slice();
  }

  /** Returns the boxes of the smallest such barrier. `regions` must be labelled for `cells`. */
  find(cells: Uint8Array, { boxes, player }: MutablePlacement, regions: Regions): number[] | undefined {
    const { labels, count } = regions;
    const playerRegion = labels[player]!;
    let smallest: number[] | undefined;
    for (let region = 1; region <= count && count <= MAX_REGIONS; region++) {
      if (region === playerRegion) continue;
      this.corralMask = 0;
      this.addRegion(region, boxes, labels);
      const isPiCorral = this.growBarrier(cells, boxes, labels, playerRegion, smallest?.length ?? Infinity);
      if (isPiCorral && this.barrier.some((box) => this.problem.isTarget[box] === 0))
        smallest = [...this.barrier];
      while (this.barrier.length > 0) this.barrierCells[this.barrier.pop()!] = FREE;
    }
    return smallest;
  }

  private add(box: number): void {
    if (this.barrierCells[box] === BOX) return;
    this.barrierCells[box] = BOX;
    this.barrier.push(box);
  }

  private addRegion(region: number, boxes: Uint16Array, labels: Uint16Array): void {
    if (this.corralMask & (1 << region)) return;
    this.corralMask |= 1 << region;
    const { width } = this.problem.maze;
    for (let at = 0; at < boxes.length; at++) {
      const box = boxes[at]!;
      if (labels[box - 1] === region || labels[box + 1] === region) this.add(box);
      else if (labels[box - width] === region || labels[box + width] === region) this.add(box);
    }
  }

  /** Adds whatever blocks a push of the barrier. Returns false if a push leads out of the corral. */
  private growBarrier(
    cells: Uint8Array,
    boxes: Uint16Array,
    labels: Uint16Array,
    playerRegion: number,
    limit: number,
  ): boolean {
    const { barrier, barrierCells, problem } = this;
    for (let at = 0; at < barrier.length && barrier.length < limit; at++) {
      const box = barrier[at]!;
      for (let direction = 0; direction < 4; direction++) {
        const to = box + problem.maze.steps[direction]!;
        const stand = box - problem.maze.steps[direction]!;
        if (problem.live[to] === 0 || cells[stand] === WALL || barrierCells[to] === BOX) continue;
        const obstacle = labels[stand] === playerRegion ? to : stand;
        if (cells[obstacle] === BOX) {
          this.add(obstacle);
        } else if (labels[obstacle] !== playerRegion) {
          this.addRegion(labels[obstacle]!, boxes, labels);
        } else {
          barrierCells[box] = FREE;
          const isLost = closesBlock(barrierCells, to, problem);
          barrierCells[box] = BOX;
          if (!isLost) return false;
        }
      }
    }
    return barrier.length < limit;
  }
}
