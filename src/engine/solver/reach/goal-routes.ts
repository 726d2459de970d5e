import { countPlacedBoxes } from '../../rules.ts';
import type { GoalRoute, LegalRun, Level, Position } from '../../types.ts';
import { Budget } from '../budget.ts';
import { Heap } from '../heap.ts';
import { BOX, FREE, Maze, type Placement } from '../maze.ts';
import { type Push, pushTarget, toLurd } from '../pushes.ts';
import { BoxReach } from './box-reach.ts';
import { PlayerReach } from './player-reach.ts';

/** Work is counted in squares visited. Listing every box's routes may take about a millisecond of it. */
const LISTING_WORK = 150_000;
/** One box may take more. Only a huge maze with long loops needs that much. */
const BOX_WORK = 4_000_000;
/** What trying one push costs, in the same unit. */
const PUSH_WORK = 12;
/** A cost is the moves times this, plus the pushes, which so break ties. */
const MOVE = 2 ** 16;

/** Dijkstra's algorithm over the pushes of one box. */
class RouteSearch {
  private readonly maze: Maze;
  private readonly start: Placement;
  private readonly cells: Uint8Array;
  private readonly isGoal: Uint8Array;
  private readonly unplaced: number;
  private readonly walks: Uint16Array;
  private readonly walk: PlayerReach;
  private readonly reach: BoxReach;
  private readonly open = new Heap(new Budget({}));
  /** For each push, the least cost up to and including it, and the push before. */
  private readonly costs: Float64Array;
  private readonly previous: Uint16Array;

  constructor(
    level: Level,
    position: Position,
    public workLeft: number,
  ) {
    const maze = Maze.of(level);
    this.maze = maze;
    this.start = maze.place(position);
    this.cells = maze.cellsWith(this.start.boxes);
    this.isGoal = maze.mask(maze.goals);
    this.unplaced = position.boxes.length - countPlacedBoxes(level, position);
    this.walk = new PlayerReach(maze);
    this.walks = this.walk.from(this.cells, this.start.player).marks.slice();
    this.reach = new BoxReach(maze);
    this.costs = new Float64Array(maze.size * 4);
    this.previous = new Uint16Array(maze.size * 4);
  }

  /** By goal, the last push of the best way there. If the work runs out, the farthest goals are left out. */
  private search(box: number): Map<number, Push> {
    const { maze, cells, isGoal, reach, open, costs, walks } = this;
    const arrivals = new Map<number, Push>();
    cells[box] = FREE;
    reach.setFloor(cells, box).add(box, this.start.player).expandAll(false);
    this.workLeft -= maze.size + 4 * reach.count;
    const reached = reach.squares();
    const wanted = maze.goals.filter((goal) => goal !== box && reached[goal] !== 0).length;
    // Play ends at the win, so the last box cannot cross a goal.
    const isLast = this.unplaced === 1 - isGoal[box]!;

    open.size = 0;
    if (wanted > 0) costs.fill(Infinity);
    for (let direction = 0; direction < 4 && wanted > 0; direction++) {
      const [step, push] = [maze.steps[direction]!, box * 4 + direction];
      if (walks[box - step] !== 0 && cells[box + step] === FREE)
        this.offer(push, 0, walks[box - step]! * MOVE + 1);
    }
    while (open.size > 0 && arrivals.size < wanted && this.workLeft > 0) {
      const cost = open.lowestKey;
      const push = open.pop();
      if (cost > costs[push]!) continue;
      const square = pushTarget(maze, push);
      if (isGoal[square] !== 0 && square !== box && !arrivals.has(square)) arrivals.set(square, push);
      if (!isLast || isGoal[square] === 0) this.expand(push, square);
    }
    cells[box] = BOX;
    return arrivals;
  }

  private offer(push: Push, previous: Push, cost: number): void {
    if (cost >= this.costs[push]!) return;
    this.costs[push] = cost;
    this.previous[push] = previous;
    this.open.push(cost, push);
  }

  private expand(last: Push, square: number): void {
    const { maze, cells, costs } = this;
    const joined = this.reach.sides.joined(square, (last & 3) ^ 2);
    this.workLeft -= PUSH_WORK;
    for (let direction = 0; direction < 4; direction++) {
      const push = square * 4 + direction;
      if ((joined & (1 << (direction ^ 2))) === 0 || cells[square + maze.steps[direction]!] !== FREE)
        continue;
      if (costs[push]! <= costs[last]! + MOVE) continue;
      this.offer(push, last, costs[last]! + (this.walkAround(square, last & 3, direction) + 1) * MOVE + 1);
    }
  }

  /** The steps from behind a box that was pushed one way, to behind it for a push in another. */
  private walkAround(box: number, before: number, after: number): number {
    if (before === after) return 0;
    const { cells, walk, maze } = this;
    const [from, to] = [box - maze.steps[before]!, box - maze.steps[after]!];
    if (after !== (before ^ 2) && cells[from + to - box] === FREE) return 2;
    cells[box] = BOX;
    const { marks, count } = walk.from(cells, from, to);
    cells[box] = FREE;
    this.workLeft -= count + (maze.size >> 6);
    return marks[to]! - 1;
  }

  /** Sorted by goal. */
  listRoutes(box: number): GoalRoute[] {
    const { maze, costs } = this;
    return [...this.search(maze.fromLevel(box))]
      .sort(([one], [other]) => one - other)
      .map(([goal, push]) => ({
        box,
        goal: maze.toLevel(goal),
        moves: Math.floor(costs[push]! / MOVE),
        pushes: costs[push]! % MOVE,
      }));
  }

  findSteps(box: number, goal: number): string | undefined {
    const { maze, previous } = this;
    const pushes: Push[] = [];
    for (let push = this.search(maze.fromLevel(box)).get(maze.fromLevel(goal)); push; push = previous[push])
      pushes.push(push);
    return pushes.length > 0 ? toLurd(maze, this.start, pushes.reverse()) : undefined;
  }
}

/**
 * The routes that none of the legal `runs` makes as quickly, or nothing if finding them would take too long for
 * a press.
 */
export function findAllGoalRoutes(
  level: Level,
  position: Position,
  runs: readonly LegalRun[],
): GoalRoute[] | undefined {
  const boxes = [...new Set(runs.map(({ box }) => box))];
  if (boxes.length * level.tiles.length > LISTING_WORK) return undefined;
  if (boxes.length === 0) return [];
  const search = new RouteSearch(level, position, LISTING_WORK);
  const routes: GoalRoute[] = [];
  for (const box of boxes) {
    const straight = runs.filter((run) => run.box === box && level.tiles[run.end] === 'goal');
    for (const route of search.listRoutes(box))
      if (!straight.some(({ end, moves }) => end === route.goal && moves === route.moves)) routes.push(route);
    if (search.workLeft <= 0) return undefined;
  }
  return routes;
}

export function findGoalRoutes(level: Level, position: Position, box: number): GoalRoute[] {
  return position.boxes.includes(box) ? new RouteSearch(level, position, BOX_WORK).listRoutes(box) : [];
}

/** The LURD of a route, or nothing if the box cannot get there. */
export function findStepsToGoal(
  level: Level,
  position: Position,
  { box, goal }: Pick<GoalRoute, 'box' | 'goal'>,
): string | undefined {
  return position.boxes.includes(box)
    ? new RouteSearch(level, position, BOX_WORK).findSteps(box, goal)
    : undefined;
}
