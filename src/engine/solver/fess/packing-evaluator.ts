import type { Budget } from '../budget.ts';
import { BOX, FREE } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { BoxReach } from '../reach/box-reach.ts';
import type { Stage } from './packing-order.ts';

const FIXED = 1;
const OPEN = 2;
/** Blocking is computed for each pair of squares, which is too slow on larger floors. */
const MAX_FLOOR_FOR_BLOCKING = 600;

interface StageMap extends Stage {
  /** The progress at which this stage begins. */
  readonly base: number;
  /** The square of the parked box that this stage moves, or 0 if the stage takes new boxes. */
  readonly leaving: number;
  /** FIXED or OPEN on those squares. */
  readonly roles: Uint8Array;
  /** 1 on each square from which a box can be brought to an open one. */
  readonly canSupply: Uint8Array;
  /** For a box on each square, 1 on the squares that it stops from supplying. Computed on demand. */
  readonly blockedBy: (Uint8Array | undefined)[];
}

/**
 * Measures positions against a packing order. Call `setPosition`, then ask about the effect of moving one
 * box. A move from 0 to 0 measures the position itself.
 */
export class PackingEvaluator {
  /** How many steps of the order are done. */
  progress = 0;
  private readonly stages: StageMap[] = [];
  /** The current stage for each value of `progress`. */
  private readonly stageAt: StageMap[] = [];
  /** Squares of one class have the same role and can supply the same stages. */
  private readonly classes: Uint16Array;
  private readonly reach: BoxReach;
  private readonly scratch: Uint8Array;
  private readonly noneBlocked: Uint8Array;

  private boxes: Uint16Array = new Uint16Array(0);
  /** The stages missing at most one fixed box, latest first, with their missing and filled counts. */
  private readonly candidates: StageMap[] = [];
  private readonly missing: number[] = [];
  private readonly filled: number[] = [];
  /** The squares that each box blocks, and the cached conflicts of each square, or -1. */
  private readonly blockedByBox: Uint8Array[] = [];
  private readonly conflicts: Int32Array;
  private readonly shortfalls = new Map<number, number>();
  /** For `shortfallAfter`: the free boxes, the step assigned to each, and the round that last tried it. */
  private readonly free: Uint16Array;
  private readonly assigned: Int32Array;
  private readonly triedFor: Int32Array;

  constructor(
    private readonly problem: SearchProblem,
    stages: readonly Stage[],
    private readonly budget: Budget,
  ) {
    const { size } = problem.maze;
    this.reach = new BoxReach(problem.maze);
    this.scratch = new Uint8Array(size);
    this.noneBlocked = new Uint8Array(size);
    this.conflicts = new Int32Array(size);
    this.free = new Uint16Array(size);
    this.assigned = new Int32Array(size);
    this.triedFor = new Int32Array(size);
    this.classes = new Uint16Array(size);
    for (const stage of stages) this.addStage(stage);
    this.stageAt.push(this.stages.at(-1)!);
  }

  get length(): number {
    return this.stageAt.length - 1;
  }

  private addStage(stage: Stage): void {
    const { budget, problem, classes } = this;
    const roles = budget.allocate(Uint8Array, problem.maze.size);
    for (const square of stage.fixed) roles[square] = FIXED;
    for (const square of stage.open) roles[square] = OPEN;
    const canSupply = this.findSuppliers(stage, 0);
    const { fixed = [], open = [] } = this.stages.at(-1) ?? {};
    const leaving = [...fixed, ...open].find((square) => roles[square] !== FIXED) ?? 0;
    const map = { ...stage, base: this.stageAt.length, leaving, roles, canSupply, blockedBy: [] };
    this.stages.push(map);
    this.stageAt.push(...stage.open.map(() => map));

    const refined = new Map<number, number>();
    for (const square of problem.floor) {
      const key = classes[square]! * 8 + roles[square]! * 2 + canSupply[square]!;
      classes[square] = refined.get(key) ?? refined.size + 1;
      refined.set(key, classes[square]!);
    }
  }

  private findSuppliers({ fixed, open }: Stage, obstacle: number): Uint8Array {
    const { maze, pulls } = this.problem;
    const canSupply = this.budget.allocate(Uint8Array, maze.size);
    const cells = maze.cellsWith(fixed, this.scratch);
    cells[obstacle] = BOX;
    for (const square of open) {
      if (cells[square] !== FREE || canSupply[square] !== 0) continue;
      this.budget.checkTime();
      this.reach.setFloor(cells, square).addAll(open).expandAll(!pulls).squares(canSupply);
      canSupply[square] = 1;
    }
    return canSupply;
  }

  private findBlocked(square: number): Uint8Array {
    const stage = this.stageAt[this.progress]!;
    const known = stage.blockedBy[square];
    if (known) return known;
    // A box on a square of the packing order blocks nothing.
    let blocked = this.noneBlocked;
    if (stage.roles[square] === 0) {
      blocked = this.findSuppliers(stage, square);
      for (const other of this.problem.floor) blocked[other] = stage.canSupply[other]! & ~blocked[other]!;
      blocked[square] = 0;
    }
    stage.blockedBy[square] = blocked;
    return blocked;
  }

  setPosition(boxes: Uint16Array): void {
    const { stages, candidates, missing, filled, blockedByBox } = this;
    this.boxes = boxes;
    let count = 0;
    for (let index = stages.length - 1; index >= 0; index--) {
      const { roles, fixed } = stages[index]!;
      let absent = fixed.length;
      let placed = 0;
      for (let at = 0; at < boxes.length; at++) {
        const role = roles[boxes[at]!]!;
        absent -= role & FIXED;
        placed += role >> 1;
      }
      if (absent > 1) continue;
      candidates[count] = stages[index]!;
      missing[count] = absent;
      filled[count++] = placed;
    }
    candidates.length = count;
    this.progress = this.progressAfter(0, 0);
    this.shortfalls.clear();
    this.conflicts.fill(-1);
    if (this.problem.floor.length > MAX_FLOOR_FOR_BLOCKING) return;
    for (let at = 0; at < boxes.length; at++) blockedByBox[at] = this.findBlocked(boxes[at]!);
  }

  progressAfter(from: number, to: number): number {
    const { candidates, missing, filled } = this;
    for (let index = 0; index < candidates.length; index++) {
      const { roles, base } = candidates[index]!;
      if (missing[index]! + (roles[from]! & FIXED) - (roles[to]! & FIXED) !== 0) continue;
      const placed = filled[index]! - (roles[from]! >> 1) + (roles[to]! >> 1);
      if (placed > 0) return base + placed;
    }
    return 0;
  }

  /** How many steps after `progress` cannot be matched to a box that can supply them. */
  shortfallAfter(from: number, to: number, progress: number): number {
    const { classes, shortfalls } = this;
    const change = classes[from] === classes[to] ? 0 : classes[from]! * classes.length + classes[to]!;
    const key = change * this.stageAt.length + progress;
    let shortfall = shortfalls.get(key);
    if (shortfall === undefined) {
      shortfall = this.match(from, to, progress);
      shortfalls.set(key, shortfall);
    }
    return shortfall;
  }

  private match(from: number, to: number, progress: number): number {
    const { boxes, free, assigned, triedFor } = this;
    const { roles, leaving } = this.stageAt[progress]!;
    let count = 0;
    for (let at = 0; at < boxes.length; at++) {
      const box = boxes[at] === from ? to : boxes[at]!;
      if (roles[box] !== 0 || box === leaving) continue;
      assigned[count] = -1;
      triedFor[count] = -1;
      free[count++] = box;
    }
    if (count > 64) this.budget.checkTime();
    let shortfall = 0;
    for (let step = this.length - 1; step >= progress; step--) {
      if (this.stageAt[step]!.leaving === 0 && !this.augment(step, step, count)) shortfall++;
    }
    return shortfall;
  }

  /** Assigns a box to `step`, reassigning other steps if necessary. */
  private augment(step: number, round: number, count: number): boolean {
    const { free, assigned, triedFor } = this;
    const { canSupply } = this.stageAt[step]!;
    let box = 0;
    while (box < count && (assigned[box]! >= 0 || canSupply[free[box]!] === 0)) box++;
    for (let other = 0; other < count && box === count; other++) {
      if (triedFor[other] === round || canSupply[free[other]!] === 0) continue;
      triedFor[other] = round;
      if (this.augment(assigned[other]!, round, count)) box = other;
    }
    if (box < count) assigned[box] = step;
    return box < count;
  }

  /** How many boxes would block or be blocked by box number `index`, if that stood on `square`. */
  blocking(index: number, square: number): number {
    const { boxes, blockedByBox, conflicts } = this;
    if (blockedByBox.length === 0) return 0;
    const blocked = this.findBlocked(square);
    if (conflicts[square]! < 0) {
      let total = 0;
      for (let at = 0; at < boxes.length; at++) total += blocked[boxes[at]!]! + blockedByBox[at]![square]!;
      conflicts[square] = total;
    }
    return conflicts[square]! - blocked[boxes[index]!]! - blockedByBox[index]![square]!;
  }
}
