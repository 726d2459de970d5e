import type { Budget } from '../budget.ts';
import { closesBlock } from '../deadlocks/freeze.ts';
import { BOX, FREE, type Placement } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { applyPush, type Push, pushedBox, pushOrigin, pushTarget } from '../pushes.ts';
import { PlayerReach } from '../reach/player-reach.ts';
import { MutablePlacement, TranspositionTable } from '../transposition-table.ts';
import { Vicinity } from './vicinity.ts';

export interface VicinitySettings {
  /** How many boxes may stand elsewhere than in some position of the solution. */
  readonly radius: number;
  /** How many positions are kept for each move count and each number of such boxes. */
  readonly width: number;
}

const PARENT = 0;
const PUSH = 1;

/** A candidate is one number, which sorts by its estimate: that as a rank, its parent's row, and its push. */
const ROW_SCALE = 2 ** 16;
const RANK_SCALE = 2 ** 41;
const MAX_RANK = 2 ** 12 - 1;
/** Several wait for each place in the beam, since many lead to positions that are known already. */
const CANDIDATES_PER_PLACE = 10;

/**
 * Searches, in order of moves, the positions that differ from one of a solution's by only a few boxes. That
 * finds shorter routes, needless pushes, and boxes that are better moved earlier or later. There are too many
 * such positions, so it is a beam search, which keeps those that promise the shortest solution.
 */
export class VicinitySearch {
  /** Whether the width has made it drop any position. */
  isTrimmed = false;
  private readonly vicinity: Vicinity;
  private readonly table: TranspositionTable;
  private readonly walk: PlayerReach;
  private readonly cells: Uint8Array;
  private readonly current: MutablePlacement;
  private readonly next: MutablePlacement;
  /** By move count and distance from the solution, the pushes that wait to be tried. */
  private readonly candidates: (number[] | undefined)[] = [];
  /** For each square, the pushes from it to the nearest goal. */
  private readonly goalDistances: Uint16Array;
  /** For each step, the moves left once the player stands ready for its push. */
  private readonly movesLeft: Int32Array;
  /** The part of `movesLeft` that the boxes' distances to the goals do not explain. */
  private readonly overheads: Int32Array;
  /** For each step, every square's walking distance to its push, if there were no boxes. */
  private readonly walksTo: Uint16Array[];
  /** The best solution so far leads to `row`, and goes on from `step` of the old one. */
  private best: { moves: number; row: number; step: number };
  private readonly length: number;

  constructor(
    private readonly problem: SearchProblem,
    private readonly start: Placement,
    private readonly pushes: readonly Push[],
    private readonly settings: VicinitySettings,
    private readonly budget: Budget,
  ) {
    const { maze, nearest } = problem;
    this.vicinity = new Vicinity(maze, start, pushes, settings.radius, budget);
    this.table = new TranspositionTable(start.boxes.length, 2, budget);
    this.walk = new PlayerReach(maze);
    this.cells = new Uint8Array(maze.size);
    this.current = new MutablePlacement(start.boxes.length);
    this.next = new MutablePlacement(start.boxes.length);
    this.goalDistances = Uint16Array.from(maze.walls, (_, square) => {
      let least = 0xffff;
      for (let state = square * 4; state < square * 4 + 4; state++)
        if (nearest[state] !== 0) least = Math.min(least, nearest[state]! - 1);
      return least;
    });
    this.movesLeft = new Int32Array(pushes.length + 1);
    this.overheads = new Int32Array(pushes.length + 1);
    this.length = this.measureSolution();
    this.walksTo = this.measureWalks();
    this.best = { moves: this.length, row: 0, step: 0 };
  }

  /** Fills `movesLeft` and `overheads`, and returns the solution's moves. */
  private measureSolution(): number {
    const { problem, pushes, start, goalDistances, movesLeft, overheads } = this;
    const { maze } = problem;
    const cells = maze.cellsWith(start.boxes);
    const walks = pushes.map((push, step) => {
      this.budget.checkTime();
      const [from, to] = [step === 0 ? start.player : pushedBox(pushes[step - 1]!), pushOrigin(maze, push)];
      const walked = this.walk.from(cells, from, to).marks[to]! - 1;
      applyPush(maze, cells, push);
      return walked;
    });
    for (let step = pushes.length - 1; step >= 0; step--) {
      const push = pushes[step]!;
      const moves = 1 + (walks[step + 1] ?? 0);
      const progress = goalDistances[pushedBox(push)]! - goalDistances[pushTarget(maze, push)]!;
      movesLeft[step] = movesLeft[step + 1]! + moves;
      overheads[step] = overheads[step + 1]! + moves - progress;
    }
    return movesLeft[0]! + walks[0]!;
  }

  private measureWalks(): Uint16Array[] {
    const { maze } = this.problem;
    const bySquare = new Map<number, Uint16Array>();
    const walksTo = this.pushes.map((push) => {
      const origin = pushOrigin(maze, push);
      if (!bySquare.has(origin)) {
        this.budget.checkTime();
        const marks = this.budget.allocate(Uint16Array, maze.size);
        marks.set(this.walk.from(maze.walls, origin).marks);
        bySquare.set(origin, marks);
      }
      return bySquare.get(origin)!;
    });
    return [...walksTo, new Uint16Array(maze.size)];
  }

  /** The shortest solution so far. It is valid even after the budget has run out. */
  get solution(): Push[] {
    const { table, best } = this;
    const path: Push[] = [];
    for (let row = best.row; row > 0; row = table.get(row, PARENT)) path.push(table.get(row, PUSH));
    return path.reverse().concat(this.pushes.slice(best.step));
  }

  get saving(): number {
    return this.length - this.best.moves;
  }

  run(): void {
    const { radius, width } = this.settings;
    this.expand(this.table.add(this.next.copy(this.start)), 0);
    for (let moves = 1; moves <= this.best.moves; moves++) {
      for (let distance = 0; distance <= radius; distance++) {
        const bucket = moves * (radius + 1) + distance;
        const candidates = this.candidates[bucket];
        this.candidates[bucket] = undefined;
        if (candidates) this.tryCandidates(candidates, moves, distance === 0 ? Infinity : width);
      }
    }
  }

  private tryCandidates(candidates: number[], moves: number, width: number): void {
    const { table, current, next, problem } = this;
    let left = width;
    for (const candidate of candidates.length > width ? Float64Array.from(candidates).sort() : candidates) {
      if (left === 0) {
        this.isTrimmed = true;
        return;
      }
      const rest = candidate - Math.floor(candidate / RANK_SCALE) * RANK_SCALE;
      const parent = Math.floor(rest / ROW_SCALE);
      const push = rest - parent * ROW_SCALE;
      const { boxes } = table.load(parent, current);
      const box = pushedBox(push);
      const known = table.count;
      const row = table.add(next.move(boxes, boxes.indexOf(box), pushTarget(problem.maze, push), box));
      if (row < known) continue;
      table.set(row, PARENT, parent);
      table.set(row, PUSH, push);
      this.expand(row, moves);
      left--;
    }
  }

  /** The position is in `next`. */
  private expand(row: number, moves: number): void {
    const { problem, vicinity, cells, goalDistances, overheads, walksTo } = this;
    const { maze, live } = problem;
    const { boxes, player } = this.next;
    this.budget.countNode();
    const { marks } = this.walk.from(maze.cellsWith(boxes, cells), player);
    let pushesLeft = 0;
    for (let index = 0; index < boxes.length; index++) pushesLeft += goalDistances[boxes[index]!]!;
    vicinity.load(boxes);
    for (const step of pushesLeft === 0 ? [this.pushes.length] : vicinity.listEqualSteps())
      this.rejoin(row, moves, step);

    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index]!;
      cells[box] = FREE;
      for (let direction = 0; direction < 4; direction++) {
        const step = maze.steps[direction]!;
        const to = box + step;
        if (marks[box - step] === 0 || cells[to] !== FREE || live[to] === 0) continue;
        const after = moves + marks[box - step]!;
        const bound = after + pushesLeft - goalDistances[box]! + goalDistances[to]!;
        const distance = bound > this.best.moves ? -1 : vicinity.findNearest(box, to);
        if (distance < 0 || closesBlock(cells, to, problem)) continue;
        const estimate = bound + overheads[vicinity.step]! + walksTo[vicinity.step]![box]!;
        this.addCandidate(after, distance, estimate, row * ROW_SCALE + box * 4 + direction);
      }
      cells[box] = BOX;
    }
  }

  private addCandidate(moves: number, distance: number, estimate: number, rowAndPush: number): void {
    const { radius, width } = this.settings;
    const bucket = moves * (radius + 1) + distance;
    const rank = Math.max(0, Math.min(MAX_RANK, estimate - this.length + (MAX_RANK >> 1)));
    this.candidates[bucket] ??= [];
    const count = this.candidates[bucket].push(rank * RANK_SCALE + rowAndPush);
    if (distance === 0 || count < 2 * CANDIDATES_PER_PLACE * width) return;
    this.candidates[bucket] = Array.from(
      Float64Array.from(this.candidates[bucket])
        .sort()
        .subarray(0, count >> 1),
    );
    this.isTrimmed = true;
  }

  /** Records the solution that goes on from a step of the old one. It may be as long, for variety. */
  private rejoin(row: number, moves: number, step: number): void {
    const push = this.pushes[step];
    const walked = push === undefined ? 0 : this.walk.marks[pushOrigin(this.problem.maze, push)]! - 1;
    const total = moves + walked + this.movesLeft[step]!;
    if (walked >= 0 && total <= this.best.moves) this.best = { moves: total, row, step };
  }
}
