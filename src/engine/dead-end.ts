import { FreezeDetector } from './solver/deadlocks/freeze.ts';
import { Matching } from './solver/deadlocks/matching.ts';
import { BOX, Maze } from './solver/maze.ts';
import { SearchProblem } from './solver/problem.ts';
import { BoxReach } from './solver/reach/box-reach.ts';
import type { DeadEnd, Level, Position } from './types.ts';

/**
 * Returns a deadlock check that needs no search and takes time about linear in the board's size. It has no
 * false positives, but misses some deadlocks.
 */
export function createDeadEndFinder(level: Level): (position: Position) => DeadEnd | undefined {
  const maze = Maze.of(level);
  const reach = new BoxReach(maze);
  const problem = new SearchProblem(maze, maze.goals, false, maze.fromLevel(level.start.player), reach);
  const freeze = new FreezeDetector(problem);
  const matching = new Matching(problem, reach);
  const toDeadEnd = (cause: DeadEnd['cause'], boxes: readonly number[] | undefined): DeadEnd | undefined =>
    boxes?.length ? { cause, boxes: boxes.map((box) => maze.toLevel(box)).sort((a, b) => a - b) } : undefined;

  return (position) => {
    const placement = maze.place(position);
    const boxes = [...placement.boxes];
    const stranded = boxes.filter((box) => problem.live[box] === 0);
    if (stranded.length > 0) return toDeadEnd('stranded', stranded);

    freeze.findFrozen(placement);
    const frozen = boxes.filter((box) => freeze.cells[box] === BOX);
    const stuck = frozen.filter((box) => problem.isTarget[box] === 0);
    if (stuck.length > 0) return toDeadEnd('frozen', stuck);

    const loose = boxes.filter((box) => freeze.cells[box] !== BOX);
    const unmatched = matching.findUnmatched(maze.cellsWith(frozen), loose, placement.player);
    return toDeadEnd(unmatched?.length === 1 ? 'stranded' : 'outnumbered', unmatched);
  };
}
