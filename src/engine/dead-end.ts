import { FreezeDetector } from './solver/deadlocks/freeze.ts';
import { Matching } from './solver/deadlocks/matching.ts';
import { BOX, Maze } from './solver/maze.ts';
import { SearchProblem } from './solver/problem.ts';
import { BoxReach } from './solver/reach/box-reach.ts';
import type { DeadEnd, Level, Position } from './types.ts';

/**
 * Gives a test that proves positions of a level lost without a search, in time close to linear in
 * the size of the board. It is never wrong, and it misses some.
 */
export function createDeadEndFinder(level: Level): (position: Position) => DeadEnd | undefined {
  const maze = Maze.of(level);
  const haul = new BoxReach(maze);
  const course = new SearchProblem(maze, maze.goals, false, maze.fromLevel(level.start.player), haul);
  const thaw = new FreezeDetector(course);
  const matching = new Matching(course, haul);
  const found = (cause: DeadEnd['cause'], boxes: readonly number[] | undefined): DeadEnd | undefined =>
    boxes?.length ? { cause, boxes: boxes.map((box) => maze.toLevel(box)).sort((a, b) => a - b) } : undefined;

  return (position) => {
    const placement = maze.place(position);
    const boxes = [...placement.boxes];
    const stranded = boxes.filter((box) => course.live[box] === 0);
    if (stranded.length > 0) return found('stranded', stranded);

    thaw.frozen(placement);
    const frozen = boxes.filter((box) => thaw.cells[box] === BOX);
    const stuck = frozen.filter((box) => course.isTarget[box] === 0);
    if (stuck.length > 0) return found('frozen', stuck);

    const loose = boxes.filter((box) => thaw.cells[box] !== BOX);
    const rivals = matching.shortfall(maze.cellsWith(frozen), loose, placement.player);
    return found(rivals?.length === 1 ? 'stranded' : 'outnumbered', rivals);
  };
}
