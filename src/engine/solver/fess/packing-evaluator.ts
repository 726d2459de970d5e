import type { Budget } from '../budget.ts';
import { BOX, FREE } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { BoxReach } from '../reach/box-reach.ts';
import type { Stage } from './packing-order.ts';

const FIXED = 1;
const OPEN = 2;
/** Blocking is worked out for each pair of squares, which only floors up to this size can afford. */
const MAX_FLOOR_FOR_BLOCKING = 600;

interface StageMap extends Stage {
  /** The progress at which this stage begins. */
  readonly base: number;
  /** The square of the parked box that this stage moves on, or 0 if it takes new boxes. */
  readonly leaving: number;
  /** FIXED or OPEN on those squares. */
  readonly roles: Uint8Array;
  /** 1 on each square from which a box can be brought to an open one. */
  readonly feeds: Uint8Array;
  /** For a square, 1 on each square that stops feeding when a box stands there. Filled on demand. */
  readonly shadows: (Uint8Array | undefined)[];
}

/**
 * Measures positions against a packing order: `focus` on one, then ask what moving one of its
 * boxes would do. A move from 0 to 0 asks about the position itself.
 */
export class PackingEvaluator {
  /** How many steps of the order are done. */
  progress = 0;
  private readonly stages: StageMap[] = [];
  /** For each amount of progress, the stage that is being worked on. */
  private readonly stageAt: StageMap[] = [];
  /** Squares of one kind have the same role and feed the same stages. */
  private readonly kinds: Uint16Array;
  private readonly haul: BoxReach;
  private readonly scratch: Uint8Array;
  private readonly noShadow: Uint8Array;

  private boxes: Uint16Array = new Uint16Array(0);
  /** The stages that lack at most one fixed box, the latest first, with what each lacks and has. */
  private readonly near: StageMap[] = [];
  private readonly lacking: number[] = [];
  private readonly filled: number[] = [];
  /** The shadow of each box, and for each square what `blocking` has added up so far, or -1. */
  private readonly boxShadows: Uint8Array[] = [];
  private readonly loads: Int32Array;
  private readonly shortfalls = new Map<number, number>();
  /** For `shortfallAfter`: the boxes that are free, the step that each serves, and when it was last tried. */
  private readonly free: Uint16Array;
  private readonly serves: Int32Array;
  private readonly triedFor: Int32Array;

  constructor(
    private readonly course: SearchProblem,
    stages: readonly Stage[],
    private readonly budget: Budget,
  ) {
    const { size } = course.maze;
    this.haul = new BoxReach(course.maze);
    this.scratch = new Uint8Array(size);
    this.noShadow = new Uint8Array(size);
    this.loads = new Int32Array(size);
    this.free = new Uint16Array(size);
    this.serves = new Int32Array(size);
    this.triedFor = new Int32Array(size);
    this.kinds = new Uint16Array(size);
    for (const stage of stages) this.addStage(stage);
    this.stageAt.push(this.stages.at(-1)!);
  }

  /** How many steps the order has. */
  get length(): number {
    return this.stageAt.length - 1;
  }

  private addStage(stage: Stage): void {
    const { budget, course, kinds } = this;
    const roles = budget.allocate(Uint8Array, course.maze.size);
    for (const square of stage.fixed) roles[square] = FIXED;
    for (const square of stage.open) roles[square] = OPEN;
    const feeds = this.findFeeders(stage, 0);
    const { fixed = [], open = [] } = this.stages.at(-1) ?? {};
    const leaving = [...fixed, ...open].find((square) => roles[square] !== FIXED) ?? 0;
    const map = { ...stage, base: this.stageAt.length, leaving, roles, feeds, shadows: [] };
    this.stages.push(map);
    this.stageAt.push(...stage.open.map(() => map));

    const refined = new Map<number, number>();
    for (const square of course.floor) {
      const key = kinds[square]! * 8 + roles[square]! * 2 + feeds[square]!;
      kinds[square] = refined.get(key) ?? refined.size + 1;
      refined.set(key, kinds[square]!);
    }
  }

  private findFeeders({ fixed, open }: Stage, obstacle: number): Uint8Array {
    const { maze, pulls } = this.course;
    const feeds = this.budget.allocate(Uint8Array, maze.size);
    const cells = maze.cellsWith(fixed, this.scratch);
    cells[obstacle] = BOX;
    for (const square of open) {
      if (cells[square] !== FREE || feeds[square] !== 0) continue;
      this.budget.checkTime();
      this.haul.on(cells, square).addAll(open).spread(!pulls).squares(feeds);
      feeds[square] = 1;
    }
    return feeds;
  }

  private shadowOf(square: number): Uint8Array {
    const stage = this.stageAt[this.progress]!;
    const known = stage.shadows[square];
    if (known) return known;
    // A box that stands where the order wants one is in nobody's way.
    let shadow = this.noShadow;
    if (stage.roles[square] === 0) {
      shadow = this.findFeeders(stage, square);
      for (const other of this.course.floor) shadow[other] = stage.feeds[other]! & ~shadow[other]!;
      shadow[square] = 0;
    }
    stage.shadows[square] = shadow;
    return shadow;
  }

  focus(boxes: Uint16Array): void {
    const { stages, near, lacking, filled, boxShadows } = this;
    this.boxes = boxes;
    let count = 0;
    for (let index = stages.length - 1; index >= 0; index--) {
      const { roles, fixed } = stages[index]!;
      let lacks = fixed.length;
      let has = 0;
      for (let at = 0; at < boxes.length; at++) {
        const role = roles[boxes[at]!]!;
        lacks -= role & FIXED;
        has += role >> 1;
      }
      if (lacks > 1) continue;
      near[count] = stages[index]!;
      lacking[count] = lacks;
      filled[count++] = has;
    }
    near.length = count;
    this.progress = this.progressAfter(0, 0);
    this.shortfalls.clear();
    this.loads.fill(-1);
    if (this.course.floor.length > MAX_FLOOR_FOR_BLOCKING) return;
    for (let at = 0; at < boxes.length; at++) boxShadows[at] = this.shadowOf(boxes[at]!);
  }

  progressAfter(from: number, to: number): number {
    const { near, lacking, filled } = this;
    for (let index = 0; index < near.length; index++) {
      const { roles, base } = near[index]!;
      if (lacking[index]! + (roles[from]! & FIXED) - (roles[to]! & FIXED) !== 0) continue;
      const has = filled[index]! - (roles[from]! >> 1) + (roles[to]! >> 1);
      if (has > 0) return base + has;
    }
    return 0;
  }

  /** How many of the steps after `progress` cannot each be given a box that feeds them. */
  shortfallAfter(from: number, to: number, progress: number): number {
    const { kinds, shortfalls } = this;
    const change = kinds[from] === kinds[to] ? 0 : kinds[from]! * kinds.length + kinds[to]!;
    const key = change * this.stageAt.length + progress;
    let shortfall = shortfalls.get(key);
    if (shortfall === undefined) {
      shortfall = this.match(from, to, progress);
      shortfalls.set(key, shortfall);
    }
    return shortfall;
  }

  private match(from: number, to: number, progress: number): number {
    const { boxes, free, serves, triedFor } = this;
    const { roles, leaving } = this.stageAt[progress]!;
    let count = 0;
    for (let at = 0; at < boxes.length; at++) {
      const box = boxes[at] === from ? to : boxes[at]!;
      if (roles[box] !== 0 || box === leaving) continue;
      serves[count] = -1;
      triedFor[count] = -1;
      free[count++] = box;
    }
    if (count > 64) this.budget.checkTime();
    let shortfall = 0;
    for (let step = this.length - 1; step >= progress; step--) {
      if (this.stageAt[step]!.leaving === 0 && !this.serve(step, step, count)) shortfall++;
    }
    return shortfall;
  }

  /** Finds a box for `step`, if need be by finding another for the step that it serves. */
  private serve(step: number, round: number, count: number): boolean {
    const { free, serves, triedFor } = this;
    const { feeds } = this.stageAt[step]!;
    let box = 0;
    while (box < count && (serves[box]! >= 0 || feeds[free[box]!] === 0)) box++;
    for (let other = 0; other < count && box === count; other++) {
      if (triedFor[other] === round || feeds[free[other]!] === 0) continue;
      triedFor[other] = round;
      if (this.serve(serves[other]!, round, count)) box = other;
    }
    if (box < count) serves[box] = step;
    return box < count;
  }

  /** How many boxes would block or be blocked by box number `index`, if that stood on `square`. */
  blocking(index: number, square: number): number {
    const { boxes, boxShadows, loads } = this;
    if (boxShadows.length === 0) return 0;
    const shadow = this.shadowOf(square);
    if (loads[square]! < 0) {
      let load = 0;
      for (let at = 0; at < boxes.length; at++) load += shadow[boxes[at]!]! + boxShadows[at]![square]!;
      loads[square] = load;
    }
    return loads[square]! - shadow[boxes[index]!]! - boxShadows[index]![square]!;
  }
}
