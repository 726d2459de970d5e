import type { Budget } from './budget.ts';
import { searchExactly } from './exact-search.ts';
import { applyPush, boxOf, lurdOf, type Push, standOf, targetOf } from './line.ts';
import { BOX, FREE, Maze, type Placement, WALL } from './maze.ts';
import { reorder } from './reorder.ts';

/** Each round searches stretches in which this many boxes move, with this many nodes for each. */
const ROUNDS = [
  { boxes: 1, nodes: 500 },
  { boxes: 2, nodes: 1500 },
  { boxes: 3, nodes: 3000 },
  { boxes: 4, nodes: 10_000 },
];

/** A stretch of a solution as a small level of its own, where the boxes that rest are walls. */
interface Stretch {
  readonly end: number;
  readonly from: readonly number[];
  readonly to: readonly number[];
}

function stretchAt(maze: Maze, pushes: readonly Push[], first: number, boxes: number): Stretch {
  const from: number[] = [];
  const to: number[] = [];
  let end = first;
  for (; end < pushes.length; end++) {
    const push = pushes[end]!;
    let box = to.indexOf(boxOf(push));
    if (box < 0 && from.length === boxes) break;
    if (box < 0) box = from.push(boxOf(push)) - 1;
    to[box] = targetOf(maze, push);
  }
  return { end, from: from.sort((a, b) => a - b), to: to.sort((a, b) => a - b) };
}

/** Cuts the moves of a solution. `pushes` is a whole solution at every moment, should the budget end. */
export class Shortener {
  /** Stretches that a search could not improve. */
  private readonly settled = new Set<string>();

  constructor(
    private readonly maze: Maze,
    private readonly start: Placement,
    readonly pushes: Push[],
  ) {}

  private get moves(): number {
    return lurdOf(this.maze, this.start, this.pushes).length;
  }

  run(budget: Budget): void {
    for (const round of ROUNDS) {
      for (let before = Infinity; this.moves < before; ) {
        before = this.moves;
        this.searchStretches(round, budget);
        reorder(this.maze, this.start, this.pushes, budget);
      }
    }
  }

  private searchStretches({ boxes, nodes }: (typeof ROUNDS)[number], budget: Budget): void {
    const { maze, pushes } = this;
    const cells = maze.cellsWith(this.start.boxes);
    let { player } = this.start;
    for (let first = 0; first < pushes.length; ) {
      const { end, from, to } = stretchAt(maze, pushes, first, boxes);
      const walls = cells.map((cell) => (cell === BOX ? WALL : cell));
      for (const box of from) walls[box] = FREE;
      const better = this.improve(
        new Maze(maze.width, walls, to),
        { boxes: from, player },
        first,
        end,
        nodes,
        budget,
      );
      if (better) pushes.splice(first, end - first, ...better);

      // The next stretch begins where another box is first pushed.
      for (const next = stretchAt(maze, pushes, first, 1).end; first < next; first++) {
        applyPush(maze, cells, pushes[first]!);
        player = boxOf(pushes[first]!);
      }
    }
  }

  private improve(
    maze: Maze,
    start: Placement,
    first: number,
    end: number,
    nodes: number,
    budget: Budget,
  ): Push[] | undefined {
    const next = this.pushes[end];
    const finish = next === undefined ? undefined : standOf(maze, next);
    const pushes = this.pushes.slice(first, end);
    const key = `${nodes} ${start.player} ${finish} ${pushes}`;
    if (this.settled.has(key)) return undefined;

    const below = lurdOf(maze, start, pushes, finish).length;
    const found = budget.attempt({ nodes }, (part) =>
      searchExactly({ maze, start, metric: 'moves', below, finish }, part),
    );
    if (Array.isArray(found)) return found;
    this.settled.add(key);
    return undefined;
  }
}
