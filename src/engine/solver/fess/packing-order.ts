import type { Budget } from '../budget.ts';
import { BOX, FREE, type Placement } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { BoxReach } from '../reach/box-reach.ts';
import { Regions } from '../reach/regions.ts';
import { Frontier } from './frontier.ts';

/** With boxes on all of `fixed`, the squares of `open` can be filled in any order. */
export interface Stage {
  readonly fixed: readonly number[];
  readonly open: readonly number[];
}

export interface PackingOptions {
  /** Whether each stage has one square, instead of all that can be filled in any order. */
  readonly isStrict: boolean;
  /** Whether any number of boxes may come from one starting square. */
  readonly sharesSources: boolean;
  /** Whether a box in the way is parked as far away as possible, instead of as near. */
  readonly parksFar: boolean;
}

/** A position reached while unpacking the targets. */
interface PlanNode {
  readonly boxes: readonly number[];
  readonly player: number;
  readonly sources: SourceMatching;
  readonly parked: number;
  readonly parent?: PlanNode;
  /** The squares emptied since `parent`. */
  readonly emptied: readonly number[];
}

const MAX_POSITIONS = 1000;
/** Ranks and keys are numbers in this base, which is above any count on a board. */
const RADIX = 2 ** 16;

/** Matches the boxes removed so far to starting squares that they could have come from. */
class SourceMatching {
  constructor(
    /** How many boxes may stay unmatched. */
    private spare: number,
    private readonly choices: (readonly number[])[] = [],
    private readonly owners = new Map<number, number>(),
  ) {}

  copy(): SourceMatching {
    return new SourceMatching(this.spare, [...this.choices], new Map(this.owners));
  }

  /** Matches one more box to one of `squares`, reassigning other boxes if necessary. */
  claim(squares: readonly number[]): boolean {
    if (squares.length === 0) return false;
    const tried = new Set<number>();
    const assign = (box: number): boolean => {
      const choices = this.choices[box]!;
      const square =
        choices.find((each) => !this.owners.has(each)) ??
        choices.find((each) => !tried.has(each) && tried.add(each) && assign(this.owners.get(each)!));
      if (square !== undefined) this.owners.set(square, box);
      return square !== undefined;
    };
    if (assign(this.choices.push(squares) - 1)) return true;
    this.choices.pop();
    return this.spare-- > 0;
  }
}

/**
 * Finds the order in which to fill the targets, by playing backwards from the end on an otherwise empty
 * floor. A box that can reach a starting square is removed. When none can, a search looks for boxes to park
 * out of the way, and the parking squares become stages too.
 */
export class PackingPlanner {
  private readonly reach: BoxReach;
  private readonly regions: Regions;
  private readonly frontier: Frontier;
  /** The nodes whose parking moves have been queued. */
  private readonly nodes: PlanNode[] = [];
  private readonly seen = new Set<string>();

  /** `reverse` is `problem` played backwards. */
  constructor(
    private readonly problem: SearchProblem,
    private readonly reverse: SearchProblem,
    private readonly options: PackingOptions,
    private readonly budget: Budget,
  ) {
    this.reach = new BoxReach(problem.maze);
    this.regions = new Regions(problem.maze, problem.floor);
    this.frontier = new Frontier(budget);
  }

  /** Plans back from any of `ends`, as near to the start as it can get. */
  plan(ends: readonly Placement[]): Stage[] {
    const { problem, reverse, frontier } = this;
    const placed = reverse.targets.filter((square) => problem.isTarget[square] !== 0).length;
    const sources = new SourceMatching(this.options.sharesSources ? Infinity : placed);
    const start = { sources, parked: 0, emptied: [] };
    const roots = ends.map(({ boxes, player }) => ({ ...start, boxes: [...boxes], player }));

    let best: PlanNode = roots[0]!;
    while (this.left(best) > 0 && this.seen.size < MAX_POSITIONS && (roots.length > 0 || !frontier.isEmpty)) {
      const node = this.unpack(roots.pop() ?? this.nextParking());
      if (node && this.left(node) < this.left(best)) best = node;
    }
    return toStages(best);
  }

  private nextParking(): PlanNode {
    const { frontier } = this;
    frontier.pop();
    frontier.endTurn();
    const parent = this.nodes[frontier.from]!;
    const [index, to] = [frontier.move >> 16, (frontier.move & 0xffff) >> 2];
    return {
      boxes: parent.boxes.with(index, to),
      player: to + this.problem.maze.steps[frontier.move & 3]!,
      sources: parent.sources,
      parked: parent.parked + 1,
      parent,
      emptied: [parent.boxes[index]!],
    };
  }

  private left({ boxes }: PlanNode): number {
    return boxes.filter((box) => this.reverse.isTarget[box] === 0).length;
  }

  private searchBox(cells: Uint8Array, box: number, player: number): BoxReach {
    this.budget.checkTime();
    cells[box] = FREE;
    this.reach.setFloor(cells, player);
    cells[box] = BOX;
    if (this.reach.sides.order[box] === 0) return this.reach;
    return this.reach.add(box, player).expandAll(this.reverse.pulls, this.reverse.live);
  }

  /** Removes every box that can leave, and queues parking moves for the rest. */
  private unpack(from: PlanNode): PlanNode | undefined {
    let node = from;
    for (;;) {
      const cells = this.problem.maze.cellsWith(node.boxes);
      const count = this.regions.label(cells);
      const key = String.fromCharCode(this.regions.labels[node.player]!, ...node.boxes.toSorted());
      if (this.seen.has(key)) return undefined;
      this.seen.add(key);
      this.budget.countNode();
      if (this.left(node) === 0) return node;

      const next = this.removeBoxes(node, cells);
      if (!next) {
        this.queueParking(node, cells, count);
        return node;
      }
      node = next;
    }
  }

  private removeBoxes(node: PlanNode, cells: Uint8Array): PlanNode | undefined {
    const { problem, reverse } = this;
    const exits = node.boxes.flatMap((box) => {
      const { states, count, marks } = this.searchBox(cells, box, node.player);
      const found = [...states.subarray(0, count)].filter(
        (state) => reverse.isTarget[state >> 2] !== 0 && problem.isTarget[state >> 2] === 0,
      );
      return found.length === 0
        ? []
        : [{ box, squares: found.map((at) => at >> 2), pushes: marks[found[0]!]! }];
    });
    // A box that starts on a target stays there while others can leave.
    const needed = exits.filter(({ box }) => reverse.isTarget[box] === 0);
    const sources = node.sources.copy();
    const emptied: number[] = [];
    for (const group of [needed, exits]) {
      for (const { box, squares } of group.sort(
        (one, other) =>
          (this.options.sharesSources ? other.squares.length - one.squares.length : 0) ||
          one.pushes - other.pushes,
      )) {
        if (!sources.claim(squares)) continue;
        emptied.push(box);
        if (this.options.isStrict || group === exits) break;
      }
      if (emptied.length === 0) continue;
      const boxes = node.boxes.filter((box) => !emptied.includes(box));
      return { ...node, boxes, sources, parent: node, emptied };
    }
    return undefined;
  }

  private queueParking(node: PlanNode, cells: Uint8Array, regions: number): void {
    const { isTarget } = this.problem;
    const from = this.nodes.push(node) - 1;
    const packed = node.boxes.filter((box) => isTarget[box] !== 0).length;
    const cell = (this.left(node) * RADIX + packed) * RADIX + regions;
    for (const [index, box] of node.boxes.entries()) {
      const { states, count, sides, marks } = this.searchBox(cells, box, node.player);
      const otherRegions = regions - this.regions.countAround(box);
      for (let at = 1; at < count; at++) {
        const state = states[at]!;
        const to = state >> 2;
        const distance = this.options.parksFar ? RADIX - marks[state]! : marks[state]!;
        const features = (otherRegions + sides.parts(to)) * 4 + 1 + isTarget[to]! - isTarget[box]!;
        const key = (node.parked * RADIX + features) * RADIX + distance;
        this.frontier.push(cell, key, from, (index << 16) | state);
      }
    }
  }
}

/** Plays the path to a node forwards. */
function toStages(first: PlanNode): Stage[] {
  const stages: Stage[] = first.boxes.length > 0 ? [{ fixed: [], open: first.boxes }] : [];
  for (let node = first; node.parent; node = node.parent) {
    const open = node.emptied;
    stages.push({ fixed: node.parent.boxes.filter((box) => !open.includes(box)), open });
  }
  return stages;
}
