import type { Budget } from '../budget.ts';
import { Heap } from '../heap.ts';
import { BOX, FREE, type Placement, WALL } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { PlayerReach } from '../reach/player-reach.ts';
import { MutablePlacement, TranspositionTable } from '../transposition-table.ts';
import { closesBlock, FreezeDetector } from './freeze.ts';

const MAX_BOXES = 12;
const MAX_POSITIONS = 200;
const MAX_CACHED = 250_000;

/** A row holds one of these verdicts, or the number of the last search that visited it. */
const DEAD = -1;
const UNPROVEN = -2;

const suffixViews = ({ boxes }: MutablePlacement): Uint16Array[] =>
  Array.from(boxes, (_, first) => boxes.subarray(first));

/**
 * Finds corral deadlocks: boxes close off an area (the corral) that can never be opened. It searches with
 * only the boxes of the barrier, removes each one that comes loose, and caches the verdicts.
 */
export class CorralDetector {
  private readonly table: TranspositionTable;
  private searches = 0;
  private readonly open: Heap;
  private readonly freeze: FreezeDetector;
  private readonly walk: PlayerReach;
  private readonly cells: Uint8Array;
  private readonly queue: Uint16Array;
  /** Rows are padded in front with square 0, a wall, which no push can involve. */
  private readonly current = new MutablePlacement(MAX_BOXES);
  private readonly next = new MutablePlacement(MAX_BOXES);
  private readonly currentViews = suffixViews(this.current);
  private readonly nextViews = suffixViews(this.next);

  constructor(
    private readonly problem: SearchProblem,
    budget: Budget,
  ) {
    this.table = new TranspositionTable(MAX_BOXES, 1, budget);
    this.open = new Heap(budget);
    this.freeze = new FreezeDetector(problem);
    this.walk = new PlayerReach(problem.maze);
    this.cells = new Uint8Array(problem.maze.size);
    this.queue = new Uint16Array(problem.maze.size);
  }

  /** Checks the barrier that holds the box on `moved`. Returns `loose` if the box is in none. */
  check(position: Placement, moved: number): 'loose' | 'unproven' | 'dead' {
    const { next } = this;
    if (this.freeze.findFenced(position) === 0 || this.freeze.cells[moved] !== BOX) return 'loose';
    if (this.table.count > MAX_CACHED) this.table.clear();
    next.boxes.fill(0).set(this.findBarrier(moved));
    next.boxes.sort();
    next.player = position.player;
    if (this.dropLoose(next) === 0) return 'unproven';

    const root = this.table.add(next);
    if (this.table.get(root, 0) >= 0) this.search(root);
    return this.table.get(root, 0) === DEAD ? 'dead' : 'unproven';
  }

  /** The nearest boxes connected to `moved` through other boxes and closed-off floor. */
  private findBarrier(moved: number): number[] {
    const { queue } = this;
    const { cells } = this.freeze;
    const { steps } = this.problem.maze;
    const boxes = [moved];
    queue[0] = moved;
    cells[moved] = WALL;
    for (let head = 0, count = 1; head < count; head++) {
      for (let direction = 0; direction < 4; direction++) {
        const next = queue[head]! + steps[direction]!;
        if (cells[next] === BOX && boxes.push(next) === MAX_BOXES) return boxes;
        if (cells[next] !== BOX && cells[next] !== FREE) continue;
        cells[next] = WALL;
        queue[count++] = next;
      }
    }
    return boxes;
  }

  private unpadded(position: MutablePlacement): Uint16Array {
    let first = 0;
    while (position.boxes[first] === 0) first++;
    return (position === this.next ? this.nextViews : this.currentViews)[first]!;
  }

  /** Returns how many boxes remain, or 0 if they are all on goals. */
  private dropLoose(position: MutablePlacement): number {
    const { boxes, player } = position;
    const { cells } = this.freeze;
    this.freeze.findFenced({ boxes: this.unpadded(position), player });
    let first = MAX_BOXES;
    let isWon = true;
    for (let at = MAX_BOXES - 1; at >= 0; at--) {
      const box = boxes[at]!;
      boxes[at] = 0;
      if (cells[box] !== BOX) continue;
      boxes[--first] = box;
      if (this.problem.isTarget[box] === 0) isWon = false;
    }
    position.player = this.freeze.lowest;
    return isWon ? 0 : MAX_BOXES - first;
  }

  private search(root: number): void {
    const { table, open } = this;
    const visited = [root];
    table.set(root, 0, ++this.searches);
    open.size = 0;
    open.push(0, root);
    while (open.size > 0) {
      const row = open.pop();
      if (visited.length > MAX_POSITIONS || this.canOpen(row, visited)) {
        table.set(root, 0, UNPROVEN);
        return;
      }
    }
    for (const row of visited) table.set(row, 0, DEAD);
  }

  /** Tries each push of a position. Returns true if one makes a deadlock impossible to prove. */
  private canOpen(row: number, visited: number[]): boolean {
    const { table, problem, cells, next } = this;
    const { boxes, player } = table.load(row, this.current);
    const { marks } = this.walk.from(problem.maze.cellsWith(this.unpadded(this.current), cells), player);
    for (let index = 0; index < MAX_BOXES; index++) {
      const box = boxes[index]!;
      if (box === 0) continue;
      cells[box] = FREE;
      for (let direction = 0; direction < 4; direction++) {
        const step = problem.maze.steps[direction]!;
        const to = box + step;
        if (marks[box - step] === 0 || cells[to] !== FREE || problem.live[to] === 0) continue;
        if (closesBlock(cells, to, problem)) continue;
        const left = this.dropLoose(next.move(boxes, index, to, box));
        if (left === 0) return true;
        const child = table.add(next);
        const verdict = table.get(child, 0);
        if (verdict === UNPROVEN) return true;
        if (verdict === DEAD || verdict === this.searches) continue;
        table.set(child, 0, this.searches);
        this.open.push(left * MAX_POSITIONS - visited.push(child), child);
      }
      cells[box] = BOX;
    }
    return false;
  }
}
