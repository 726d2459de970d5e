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

interface ExactTask {
  readonly maze: Maze;
  readonly start: Placement;
  readonly metric: Metric;
  /** Only solutions cheaper than this are searched for. */
  readonly below?: number;
}

const PARENT = 0;
/** The lowest known cost plus one, so that 0 means unreached. */
const COST = 1;
/** A flag in COST, set once the row has been expanded at that cost. */
const CLOSED = 1 << 30;
/** A flag in a row's player square: the row represents the player's whole region. */
const REGION = 1 << 15;
/** A heap key is the estimated total times this, minus the cost so far, so deeper rows win ties. */
const KEY_SCALE = 2 ** 24;

/**
 * A* over single pushes, with the assignment heuristic. It prunes only where that keeps the result optimal:
 * shortcuts such as tunnel macros can miss the best solution.
 */
class ExactSearch {
  private readonly problem: SearchProblem;
  private readonly heuristic: AssignmentHeuristic;
  private readonly corrals: CorralDetector;
  private readonly regions: Regions;
  private readonly piCorrals: PiCorralFinder;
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
    this.problem = new SearchProblem(maze, maze.goals, false, start.player);
    this.heuristic = new AssignmentHeuristic(this.problem, start, budget);
    this.corrals = new CorralDetector(this.problem, budget);
    this.regions = new Regions(maze, this.problem.floor);
    this.piCorrals = new PiCorralFinder(this.problem);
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
    this.enqueue(this.next.copy(task.start), -1, 0, 0);
    while (open.size > 0) {
      const total = Math.ceil(open.lowestKey / KEY_SCALE);
      if (total >= this.below) break;
      const row = open.pop();
      if ((table.get(row, COST) & CLOSED) === 0) this.expand(row, total);
    }
    return this.winner < 0 ? 'none' : pushesThrough(task.maze, table.pathTo(this.winner, PARENT));
  }

  /** Records `cost` for a position. Returns its row, or -1 if the known cost is as low. */
  private relax(position: MutablePlacement, cost: number): number {
    const row = this.table.add(position);
    const known = this.table.get(row, COST) & ~CLOSED;
    if (known !== 0 && known <= cost + 1) return -1;
    this.table.set(row, COST, cost + 1);
    return row;
  }

  private enqueue(position: MutablePlacement, parent: number, cost: number, total: number): void {
    const row = total < this.below ? this.relax(position, cost) : -1;
    if (row < 0) return;
    this.table.set(row, PARENT, parent);
    this.open.push(total * KEY_SCALE - cost, row);
  }

  private expand(row: number, total: number): void {
    const { table, current, cells, problem, heuristic, countsWalks, next } = this;
    const { maze, live } = problem;
    this.budget.countNode();
    const { boxes, player } = table.load(row, current);
    const cost = table.get(row, COST) - 1;
    const bound = heuristic.solve(current);
    // A row is queued with a quick estimate, and queued again if the full heuristic is higher.
    if (cost + bound > total) {
      this.open.push((cost + bound) * KEY_SCALE - cost, row);
      return;
    }
    table.set(row, COST, (cost + 1) | CLOSED);
    if (bound < 0) return;
    if (bound === 0) {
      this.below = cost;
      this.winner = row;
      return;
    }

    const { marks, lowest } = this.walk.from(maze.cellsWith(boxes, cells), player);
    if (!countsWalks) {
      next.copy(current).player = lowest | REGION;
      if (this.relax(next, cost) < 0) return;
    }
    if (this.hasDeadCorral()) return;
    const forced = countsWalks ? undefined : this.findPiCorral();

    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index]!;
      if (forced?.includes(box) === false) continue;
      cells[box] = FREE;
      for (let direction = 0; direction < 4; direction++) {
        const step = maze.steps[direction]!;
        const to = box + step;
        const steps = marks[box - step]!;
        if (steps === 0 || cells[to] !== FREE || live[to] === 0 || closesBlock(cells, to, problem)) continue;
        const after = cost + (countsWalks ? steps : 1);
        const estimate =
          after + Math.max(0, bound + heuristic.estimateChange(index, to * 4 + (direction ^ 2)));
        this.enqueue(next.move(boxes, index, to, box), row, after, Math.max(total, estimate));
      }
      cells[box] = BOX;
    }
  }

  private findPiCorral(): number[] | undefined {
    const { regions, cells, current } = this;
    if (this.walk.count + current.boxes.length === this.problem.floor.length) return undefined;
    regions.label(cells);
    return this.piCorrals.find(cells, current, regions);
  }

  /** Checks the boxes beside the player, one of which was pushed last. */
  private hasDeadCorral(): boolean {
    const { current, cells } = this;
    const { steps } = this.problem.maze;
    const { marks } = this.walk;
    for (let direction = 0; direction < 4; direction++) {
      const box = current.player + steps[direction]!;
      if (cells[box] !== BOX || marks[box + steps[direction]!] !== 0) continue;
      if (this.corrals.check(current, box) === 'dead') return true;
    }
    return false;
  }
}

/** Returns an optimal solution, or `none` if it proves that there is none. */
export function searchExactly(task: ExactTask, budget: Budget): Push[] | 'none' {
  return new ExactSearch(task, budget).run();
}
