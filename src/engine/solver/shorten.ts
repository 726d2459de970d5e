import type { Budget } from './budget.ts';
import { type ExactTask, searchExactly } from './exact-search.ts';
import { BOX, FREE, Maze, type Placement, WALL } from './maze.ts';
import { applyPush, type Push, pushedBox, pushOrigin, pushTarget, toLurd } from './pushes.ts';
import { reorder } from './reorder.ts';

/** A round searches each segment in which `boxes` boxes move, with a limit of `nodes`. */
interface Round {
  readonly boxes: number;
  readonly nodes: number;
}

const QUICK_ROUNDS: readonly Round[] = [
  { boxes: 1, nodes: 500 },
  { boxes: 2, nodes: 1500 },
  { boxes: 3, nodes: 3000 },
];
const THOROUGH_ROUNDS: readonly Round[] = [
  ...QUICK_ROUNDS,
  { boxes: 4, nodes: 10_000 },
  { boxes: 5, nodes: 40_000 },
  { boxes: 6, nodes: 150_000 },
];

/** No shorter path exists, or the search ran out of nodes. */
type Failure = 'none' | 'too-long';

/** Part of a solution, solved as a small level in which the boxes that do not move are walls. */
interface Segment {
  readonly end: number;
  readonly from: readonly number[];
  readonly to: readonly number[];
}

function findSegment(maze: Maze, pushes: readonly Push[], first: number, boxes: number): Segment {
  const from: number[] = [];
  const to: number[] = [];
  let end = first;
  for (; end < pushes.length; end++) {
    const push = pushes[end]!;
    let box = to.indexOf(pushedBox(push));
    if (box < 0 && from.length === boxes) break;
    if (box < 0) box = from.push(pushedBox(push)) - 1;
    to[box] = pushTarget(maze, push);
  }
  return { end, from: from.sort((a, b) => a - b), to: to.sort((a, b) => a - b) };
}

/** Reduces a solution's moves. `pushes` is always a valid solution, in case the budget runs out. */
export class Shortener {
  private readonly failures = new Map<string, Failure>();

  constructor(
    private readonly maze: Maze,
    private readonly start: Placement,
    readonly pushes: Push[],
  ) {}

  private get moves(): number {
    return toLurd(this.maze, this.start, this.pushes).length;
  }

  run(budget: Budget, thorough = false): void {
    for (const round of thorough ? THOROUGH_ROUNDS : QUICK_ROUNDS) {
      for (let before = Infinity; this.moves < before; ) {
        before = this.moves;
        this.searchSegments(round, budget);
        reorder(this.maze, this.start, this.pushes, budget);
      }
    }
  }

  private searchSegments({ boxes, nodes }: Round, budget: Budget): void {
    const { maze, pushes } = this;
    const cells = maze.cellsWith(this.start.boxes);
    let { player } = this.start;
    let provenTo = 0;
    for (let first = 0; first < pushes.length; ) {
      const { end, from, to } = findSegment(maze, pushes, first, boxes);
      let tooLongTo = 0;
      if (end > provenTo) {
        const walls = cells.map((cell) => (cell === BOX ? WALL : cell));
        for (const box of from) walls[box] = FREE;
        const task = { maze: new Maze(maze.width, walls, to), start: { boxes: from, player } };
        const better = this.improve(task, first, end, nodes, budget);
        if (better === 'too-long') tooLongTo = (first + end) >> 1;
        else if (better === 'none') provenTo = end;
        else provenTo = first + better.length;
        if (Array.isArray(better)) pushes.splice(first, end - first, ...better);
      }

      // The next segment starts at the first push of another box, or halfway if this one was too long.
      for (const next = Math.max(tooLongTo, findSegment(maze, pushes, first, 1).end); first < next; first++) {
        applyPush(maze, cells, pushes[first]!);
        player = pushedBox(pushes[first]!);
      }
    }
  }

  private improve(
    { maze, start }: Pick<ExactTask, 'maze' | 'start'>,
    first: number,
    end: number,
    nodes: number,
    budget: Budget,
  ): Push[] | Failure {
    const next = this.pushes[end];
    const finish = next === undefined ? undefined : pushOrigin(maze, next);
    const pushes = this.pushes.slice(first, end);
    const key = `${nodes} ${start.player} ${finish} ${pushes}`;
    const failure = this.failures.get(key);
    if (failure) return failure;

    const below = toLurd(maze, start, pushes, finish).length;
    const task = { maze, start, metric: 'moves', below, finish } as const;
    const found = budget.tryWithin({ nodes }, (part) => searchExactly(task, part)) ?? 'too-long';
    if (!Array.isArray(found)) this.failures.set(key, found);
    return found;
  }
}
