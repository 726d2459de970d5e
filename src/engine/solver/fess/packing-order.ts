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

export interface PackingStyle {
  /** One square to a stage, in place of all that can be filled in any order. */
  readonly strict: boolean;
  /** Whether any number of boxes may come from one starting square. */
  readonly pooled: boolean;
  /** Whether a box that is in the way is parked as far off as it goes, or as near. */
  readonly parksFar: boolean;
}

/** A point in taking the packed boxes out again. */
interface Unpacking {
  readonly boxes: readonly number[];
  readonly player: number;
  readonly sources: Sources;
  readonly parked: number;
  readonly before?: Unpacking;
  /** The squares that were emptied on the way here from `before`. */
  readonly emptied: readonly number[];
}

const MAX_POSITIONS = 1000;
/** Ranks and keys are numbers in this base, which no count on a board reaches. */
const DIGIT = 2 ** 16;

/** The starting squares that the boxes taken out so far could each have come from. */
class Sources {
  constructor(
    /** Boxes that may do without a square of their own. */
    private spare: number,
    private readonly choices: (readonly number[])[] = [],
    private readonly holders = new Map<number, number>(),
  ) {}

  copy(): Sources {
    return new Sources(this.spare, [...this.choices], new Map(this.holders));
  }

  /** Finds one more box a square among `squares`, if need be by moving others to their second choice. */
  claim(squares: readonly number[]): boolean {
    if (squares.length === 0) return false;
    const tried = new Set<number>();
    const seat = (box: number): boolean => {
      const choices = this.choices[box]!;
      const square =
        choices.find((each) => !this.holders.has(each)) ??
        choices.find((each) => !tried.has(each) && tried.add(each) && seat(this.holders.get(each)!));
      if (square !== undefined) this.holders.set(square, box);
      return square !== undefined;
    };
    if (seat(this.choices.push(squares) - 1)) return true;
    this.choices.pop();
    return this.spare-- > 0;
  }
}

/**
 * Works out in what order to fill the targets, by playing backwards from the end on an otherwise
 * empty floor. A box that can be hauled to a starting square is taken off. When none can, a search
 * looks for boxes to park out of the way, and those stops become stages too.
 */
class Planner {
  private readonly haul: BoxReach;
  private readonly regions: Regions;
  private readonly frontier: Frontier;
  /** The points from which parking has been offered. */
  private readonly points: Unpacking[] = [];
  private readonly seen = new Set<string>();

  constructor(
    private readonly course: SearchProblem,
    private readonly reverse: SearchProblem,
    private readonly style: PackingStyle,
    private readonly budget: Budget,
  ) {
    this.haul = new BoxReach(course.maze);
    this.regions = new Regions(course.maze, course.floor);
    this.frontier = new Frontier(budget);
  }

  /** The point nearest to the start that was found. */
  run(ends: readonly Placement[]): Unpacking {
    const { course, reverse, frontier } = this;
    const placed = reverse.targets.filter((square) => course.isTarget[square] !== 0).length;
    const sources = new Sources(this.style.pooled ? Infinity : placed);
    const roots = ends.map(({ boxes, player }) => ({
      boxes: [...boxes],
      player,
      sources,
      parked: 0,
      emptied: [],
    }));

    let best: Unpacking = roots[0]!;
    while (this.left(best) > 0 && this.seen.size < MAX_POSITIONS && (roots.length > 0 || !frontier.isEmpty)) {
      const point = this.unpack(roots.pop() ?? this.nextParking());
      if (point && this.left(point) < this.left(best)) best = point;
    }
    return best;
  }

  private nextParking(): Unpacking {
    const { frontier } = this;
    frontier.pop();
    frontier.pass();
    const before = this.points[frontier.from]!;
    const [index, to] = [frontier.move >> 16, (frontier.move & 0xffff) >> 2];
    return {
      boxes: before.boxes.with(index, to),
      player: to + this.course.maze.steps[frontier.move & 3]!,
      sources: before.sources,
      parked: before.parked + 1,
      before,
      emptied: [before.boxes[index]!],
    };
  }

  private left({ boxes }: Unpacking): number {
    return boxes.filter((box) => this.reverse.isTarget[box] === 0).length;
  }

  private haulOf(cells: Uint8Array, box: number, player: number): BoxReach {
    this.budget.checkTime();
    cells[box] = FREE;
    this.haul.on(cells, player);
    cells[box] = BOX;
    if (this.haul.sides.order[box] === 0) return this.haul;
    return this.haul.add(box, player).spread(this.reverse.pulls, this.reverse.live);
  }

  /** Takes off all the boxes that can go, and offers ways to park the rest. */
  private unpack(from: Unpacking): Unpacking | undefined {
    let point = from;
    for (;;) {
      const cells = this.course.maze.cellsWith(point.boxes);
      const count = this.regions.label(cells);
      const key = String.fromCharCode(this.regions.labels[point.player]!, ...point.boxes.toSorted());
      if (this.seen.has(key)) return undefined;
      this.seen.add(key);
      this.budget.spend();
      if (this.left(point) === 0) return point;

      const next = this.takeOff(point, cells);
      if (!next) {
        this.offerParking(point, cells, count);
        return point;
      }
      point = next;
    }
  }

  private takeOff(point: Unpacking, cells: Uint8Array): Unpacking | undefined {
    const { course, reverse } = this;
    const exits = point.boxes.flatMap((box) => {
      const { stances, count, marks } = this.haulOf(cells, box, point.player);
      const found = [...stances.subarray(0, count)].filter(
        (stance) => reverse.isTarget[stance >> 2] !== 0 && course.isTarget[stance >> 2] === 0,
      );
      return found.length === 0
        ? []
        : [{ box, squares: found.map((at) => at >> 2), pushes: marks[found[0]!]! }];
    });
    // A box that starts on its target is left there for as long as others can go.
    const needed = exits.filter(({ box }) => reverse.isTarget[box] === 0);
    const sources = point.sources.copy();
    const emptied: number[] = [];
    for (const group of [needed, exits]) {
      for (const { box, squares } of group.sort(
        (one, other) =>
          (this.style.pooled ? other.squares.length - one.squares.length : 0) || one.pushes - other.pushes,
      )) {
        if (!sources.claim(squares)) continue;
        emptied.push(box);
        if (this.style.strict || group === exits) break;
      }
      if (emptied.length === 0) continue;
      const boxes = point.boxes.filter((box) => !emptied.includes(box));
      return { ...point, boxes, sources, before: point, emptied };
    }
    return undefined;
  }

  private offerParking(point: Unpacking, cells: Uint8Array, regions: number): void {
    const { isTarget } = this.course;
    const from = this.points.push(point) - 1;
    const packed = point.boxes.filter((box) => isTarget[box] !== 0).length;
    const cell = (this.left(point) * DIGIT + packed) * DIGIT + regions;
    for (const [index, box] of point.boxes.entries()) {
      const { stances, count, sides, marks } = this.haulOf(cells, box, point.player);
      const otherRegions = regions - this.regions.around(box);
      for (let at = 1; at < count; at++) {
        const stance = stances[at]!;
        const to = stance >> 2;
        const distance = this.style.parksFar ? DIGIT - marks[stance]! : marks[stance]!;
        const features = (otherRegions + sides.parts(to)) * 4 + 1 + isTarget[to]! - isTarget[box]!;
        this.frontier.push(
          cell,
          (point.parked * DIGIT + features) * DIGIT + distance,
          from,
          (index << 16) | stance,
        );
      }
    }
  }
}

/** The stages of `course`, which ends in any of `ends`. `reverse` is the course back from there. */
export function planPacking(
  course: SearchProblem,
  reverse: SearchProblem,
  ends: readonly Placement[],
  style: PackingStyle,
  budget: Budget,
): Stage[] {
  const first = new Planner(course, reverse, style, budget).run(ends);
  const stages: Stage[] = first.boxes.length > 0 ? [{ fixed: [], open: first.boxes }] : [];
  for (let point = first; point.before; point = point.before) {
    const open = point.emptied;
    stages.push({ fixed: point.before.boxes.filter((box) => !open.includes(box)), open });
  }
  return stages;
}
