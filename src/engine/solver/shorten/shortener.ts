import type { Budget } from '../budget.ts';
import type { Maze, Placement } from '../maze.ts';
import { SearchProblem } from '../problem.ts';
import type { Push } from '../pushes.ts';
import { VicinitySearch, type VicinitySettings } from './vicinity-search.ts';

const toRounds = (...pairs: [number, number][]): VicinitySettings[] =>
  pairs.map(([radius, width]) => ({ radius, width }));

const ROUNDS = {
  /** Only the solution's own positions: it loses its loops, and keeps its plan. */
  detours: toRounds([0, 1]),
  quick: toRounds([1, 8], [1, 48], [2, 16]),
  /** On large levels, a wider beam gains more for its time than a larger radius. */
  thorough: toRounds(
    [1, 160],
    [2, 64],
    [1, 500],
    [3, 64],
    [2, 400],
    [1, 2000],
    [4, 300],
    [2, 2000],
    [6, 2000],
  ),
};

/** Reduces a solution's moves. `pushes` is always a valid solution, in case the budget runs out. */
export class Shortener {
  private readonly problem: SearchProblem;
  /** The rounds that would find nothing in the solution as it is. */
  private fruitless: VicinitySettings[] = [];

  constructor(
    maze: Maze,
    private readonly start: Placement,
    public pushes: Push[],
  ) {
    this.problem = new SearchProblem(maze, maze.goals, false, start.player);
  }

  /** A round is repeated while it helps, since a new solution has a new vicinity. */
  run(budget: Budget, effort: keyof typeof ROUNDS): void {
    for (const round of ROUNDS[effort]) {
      const isCovered = ({ radius, width }: VicinitySettings): boolean =>
        radius >= Math.min(round.radius, this.start.boxes.length) && width >= round.width;
      while (!this.fruitless.some(isCovered)) {
        // A round that runs out of memory is given up.
        if (!budget.tryWithin({}, (part) => this.search(round, part))) break;
      }
    }
  }

  private search(round: VicinitySettings, budget: Budget): true {
    const search = new VicinitySearch(this.problem, this.start, this.pushes, round, budget);
    try {
      search.run();
    } finally {
      this.pushes = search.solution;
    }
    const searched = { ...round, width: search.isTrimmed ? round.width : Infinity };
    this.fruitless = search.saving > 0 ? [] : [...this.fruitless, searched];
    return true;
  }
}
