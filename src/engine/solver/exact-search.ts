import type { Budget } from './budget.ts';
import { CorralDetector } from './deadlocks/corrals.ts';
import { closesBlock } from './deadlocks/freeze.ts';
import { PiCorralFinder } from './deadlocks/pi-corrals.ts';
import { Heap } from './heap.ts';
import { AssignmentHeuristic } from './heuristic.ts';
import { BOX, FREE, type Maze, type Placement } from './maze.ts';
import { SearchProblem } from './problem.ts';
import { type Push, pushesThrough } from './pushes.ts';
import { PlayerReach } from './reach/player-reach.ts';
import { Regions } from './reach/regions.ts';
import { MutablePlacement, TranspositionTable } from './transposition-table.ts';

export type Metric = 'moves' | 'pushes';

export interface ExactTask {
  readonly maze: Maze;
  readonly start: Placement;
  readonly metric: Metric;
  /** Only solutions that cost less than this are of interest. */
  readonly below?: number;
  /** A square that the player must walk to at the end. For moves only. */
  readonly finish?: number | undefined;
}

const PARENT = 0;
/** One more than the least cost known, so that a new row reads as unreached. */
const COST = 1;
/** Set once a row has been expanded at that cost. */
const CLOSED = 1 << 30;
/** Set in a row's player for the row that stands for their whole region. */
const REGION = 1 << 15;
/** A key is the estimated total times this, less the cost so far: deeper rows win a tie. */
const TOTAL = 2 ** 24;

/**
 * A* over single pushes, bounded by the assignment of boxes to goals. It prunes only what cannot
 * cost the metric anything: shortcuts such as pushing straight through a tunnel can miss the best solution.
 */
class ExactSearch {
  private readonly course: SearchProblem;
  private readonly assignment: AssignmentHeuristic;
  private readonly corrals: CorralDetector;
  private readonly regions: Regions;
  private readonly fences: PiCorralFinder;
  private readonly table: TranspositionTable;
  private readonly open: Heap;
  private readonly walk: PlayerReach;
  private readonly cells: Uint8Array;
  private readonly current: MutablePlacement;
  private readonly next: MutablePlacement;
  private readonly countsWalks: boolean;
  private below: number;
  private winner = -1;

  constructor(
    private readonly task: ExactTask,
    private readonly budget: Budget,
  ) {
    const { maze, start } = task;
    this.course = new SearchProblem(maze, maze.goals, false, start.player);
    this.assignment = new AssignmentHeuristic(this.course, start, budget);
    this.corrals = new CorralDetector(this.course, budget);
    this.regions = new Regions(maze, this.course.floor);
    this.fences = new PiCorralFinder(this.course);
    this.table = new TranspositionTable(start.boxes.length, 2, budget);
    this.open = new Heap(budget);
    this.walk = new PlayerReach(maze);
    this.cells = new Uint8Array(maze.size);
    this.current = new MutablePlacement(start.boxes.length);
    this.next = new MutablePlacement(start.boxes.length);
    this.countsWalks = task.metric === 'moves';
    this.below = task.below ?? Infinity;
  }

  run(): Push[] | 'none' {
    const { table, open, task } = this;
    this.offer(this.next.copy(task.start), -1, 0, 0);
    while (open.size > 0) {
      const total = Math.ceil(open.lowestKey / TOTAL);
      if (total >= this.below) break;
      const row = open.pop();
      if ((table.get(row, COST) & CLOSED) === 0) this.expand(row, total);
    }
    return this.winner < 0 ? 'none' : pushesThrough(task.maze, table.lineTo(this.winner, PARENT));
  }

  /** Notes that a position can be had at `cost`, and gives its row if that is news. */
  private improve(position: MutablePlacement, cost: number): number {
    const row = this.table.add(position);
    const known = this.table.get(row, COST) & ~CLOSED;
    if (known !== 0 && known <= cost + 1) return -1;
    this.table.set(row, COST, cost + 1);
    return row;
  }

  private offer(position: MutablePlacement, parent: number, cost: number, total: number): void {
    const row = total < this.below ? this.improve(position, cost) : -1;
    if (row < 0) return;
    this.table.set(row, PARENT, parent);
    this.open.push(total * TOTAL - cost, row);
  }

  private expand(row: number, total: number): void {
    const { table, current, cells, course, assignment, countsWalks, next } = this;
    const { maze, live } = course;
    this.budget.spend();
    const { boxes, player } = table.load(row, current);
    const cost = table.get(row, COST) - 1;
    const bound = assignment.solve(current);
    // A row is queued on a quick estimate, and waits its turn again if the full one is higher.
    if (cost + bound > total) {
      this.open.push((cost + bound) * TOTAL - cost, row);
      return;
    }
    table.set(row, COST, (cost + 1) | CLOSED);
    if (bound < 0) return;

    const { marks, corner } = this.walk.from(maze.cellsWith(boxes, cells), player);
    if (bound === 0 && this.wins(row, cost)) return;
    if (!countsWalks) {
      next.copy(current).player = corner | REGION;
      if (this.improve(next, cost) < 0) return;
    }
    if (this.isFencedIn()) return;
    const forced = countsWalks ? undefined : this.forcedFence();

    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index]!;
      if (forced?.includes(box) === false) continue;
      cells[box] = FREE;
      for (let direction = 0; direction < 4; direction++) {
        const step = maze.steps[direction]!;
        const to = box + step;
        const steps = marks[box - step]!;
        if (steps === 0 || cells[to] !== FREE || live[to] === 0 || closesBlock(cells, to, course)) continue;
        const after = cost + (countsWalks ? steps : 1);
        const estimate = after + Math.max(0, bound + assignment.change(index, to * 4 + (direction ^ 2)));
        this.offer(next.move(boxes, index, to, box), row, after, Math.max(total, estimate));
      }
      cells[box] = BOX;
    }
  }

  /** Takes note of a position with every box on a goal, and says whether the line ends there. */
  private wins(row: number, cost: number): boolean {
    const { finish } = this.task;
    const steps = finish === undefined ? 0 : this.walk.marks[finish]! - 1;
    if (steps >= 0 && cost + steps < this.below) {
      this.below = cost + steps;
      this.winner = row;
    }
    return steps === 0;
  }

  private forcedFence(): number[] | undefined {
    const { regions, cells, current } = this;
    if (this.walk.count + current.boxes.length === this.course.floor.length) return undefined;
    const count = regions.label(cells);
    return this.fences.find(cells, current.boxes, regions.labels, count, regions.labels[current.player]!);
  }

  /** Looks at the boxes beside the player, of which one was pushed last. */
  private isFencedIn(): boolean {
    const { current, cells } = this;
    const { steps } = this.course.maze;
    const { marks } = this.walk;
    for (let direction = 0; direction < 4; direction++) {
      const box = current.player + steps[direction]!;
      if (cells[box] !== BOX || marks[box + steps[direction]!] !== 0) continue;
      if (this.corrals.judge(current, box) === 'dead') return true;
    }
    return false;
  }
}

/** The pushes of a cheapest solution, or `none` if it is proven that there is none. */
export function searchExactly(task: ExactTask, budget: Budget): Push[] | 'none' {
  return new ExactSearch(task, budget).run();
}
