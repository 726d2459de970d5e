import type { Budget } from '../budget.ts';
import { Heap } from '../heap.ts';
import { BOX, FREE, type Placement, WALL } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { PlayerReach } from '../reach/player-reach.ts';
import { MutablePlacement, TranspositionTable } from '../transposition-table.ts';
import { closesBlock, FreezeDetector } from './freeze.ts';

const MAX_BOXES = 12;
const MAX_POSITIONS = 200;
const MAX_REMEMBERED = 250_000;

/** A row holds one of these, or the number of the last search that met it. */
const DEAD = -1;
const UNPROVEN = -2;

const tails = ({ boxes }: MutablePlacement): Uint16Array[] =>
  Array.from(boxes, (_, first) => boxes.subarray(first));

/**
 * Proves positions lost in which boxes fence off floor (a corral) that can never be opened. It
 * searches with the fence's boxes alone, lifting off each that comes loose, and remembers verdicts.
 */
export class CorralDetector {
  private readonly table: TranspositionTable;
  private searches = 0;
  private readonly open: Heap;
  private readonly thaw: FreezeDetector;
  private readonly walk: PlayerReach;
  private readonly cells: Uint8Array;
  private readonly queue: Uint16Array;
  /** Rows are padded in front with square 0, a wall, which no push can involve. */
  private readonly current = new MutablePlacement(MAX_BOXES);
  private readonly next = new MutablePlacement(MAX_BOXES);
  private readonly currentViews = tails(this.current);
  private readonly nextViews = tails(this.next);

  constructor(
    private readonly course: SearchProblem,
    budget: Budget,
  ) {
    this.table = new TranspositionTable(MAX_BOXES, 1, budget);
    this.open = new Heap(budget);
    this.thaw = new FreezeDetector(course);
    this.walk = new PlayerReach(course.maze);
    this.cells = new Uint8Array(course.maze.size);
    this.queue = new Uint16Array(course.maze.size);
  }

  /** Judges the fence that the box on `moved` is part of. It is `loose` if it is part of none. */
  judge(position: Placement, moved: number): 'loose' | 'unproven' | 'dead' {
    const { next } = this;
    if (this.thaw.fenced(position) === 0 || this.thaw.cells[moved] !== BOX) return 'loose';
    if (this.table.count > MAX_REMEMBERED) this.table.clear();
    next.boxes.fill(0).set(this.fenceAround(moved));
    next.boxes.sort();
    next.player = position.player;
    if (this.reduce(next) === 0) return 'unproven';

    const root = this.table.add(next);
    if (this.table.get(root, 0) >= 0) this.search(root);
    return this.table.get(root, 0) === DEAD ? 'dead' : 'unproven';
  }

  /** The nearest boxes that are joined to `moved` by other boxes and by fenced-off floor. */
  private fenceAround(moved: number): number[] {
    const { queue } = this;
    const { cells } = this.thaw;
    const { steps } = this.course.maze;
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

  /** A view of `next` or `current` without its padding. */
  private unpadded(position: MutablePlacement): Uint16Array {
    let first = 0;
    while (position.boxes[first] === 0) first++;
    return (position === this.next ? this.nextViews : this.currentViews)[first]!;
  }

  /** Drops the loose boxes of a position. Gives the number that remain, or 0 if all are on goals. */
  private reduce(position: MutablePlacement): number {
    const { boxes, player } = position;
    const { cells } = this.thaw;
    this.thaw.fenced({ boxes: this.unpadded(position), player });
    let first = MAX_BOXES;
    let isWon = true;
    for (let at = MAX_BOXES - 1; at >= 0; at--) {
      const box = boxes[at]!;
      boxes[at] = 0;
      if (cells[box] !== BOX) continue;
      boxes[--first] = box;
      if (this.course.isTarget[box] === 0) isWon = false;
    }
    position.player = this.thaw.corner;
    return isWon ? 0 : MAX_BOXES - first;
  }

  private search(root: number): void {
    const { table, open } = this;
    const met = [root];
    table.set(root, 0, ++this.searches);
    open.size = 0;
    open.push(0, root);
    while (open.size > 0) {
      const row = open.pop();
      if (met.length > MAX_POSITIONS || this.opens(row, met)) {
        table.set(root, 0, UNPROVEN);
        return;
      }
    }
    for (const row of met) table.set(row, 0, DEAD);
  }

  /** Tries each push of a position, and says whether one of them ends the hope of a proof. */
  private opens(row: number, met: number[]): boolean {
    const { table, course, cells, next } = this;
    const { boxes, player } = table.load(row, this.current);
    const { marks } = this.walk.from(course.maze.cellsWith(this.unpadded(this.current), cells), player);
    for (let index = 0; index < MAX_BOXES; index++) {
      const box = boxes[index]!;
      if (box === 0) continue;
      cells[box] = FREE;
      for (let direction = 0; direction < 4; direction++) {
        const step = course.maze.steps[direction]!;
        const to = box + step;
        if (marks[box - step] === 0 || cells[to] !== FREE || course.live[to] === 0) continue;
        if (closesBlock(cells, to, course)) continue;
        const left = this.reduce(next.move(boxes, index, to, box));
        if (left === 0) return true;
        const child = table.add(next);
        const verdict = table.get(child, 0);
        if (verdict === UNPROVEN) return true;
        if (verdict === DEAD || verdict === this.searches) continue;
        table.set(child, 0, this.searches);
        this.open.push(left * MAX_POSITIONS - met.push(child), child);
      }
      cells[box] = BOX;
    }
    return false;
  }
}
