import type { Budget } from '../budget.ts';
import { BOX, type Placement } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { CorralDetector } from './corrals.ts';
import { FreezeDetector } from './freeze.ts';
import { Matching } from './matching.ts';

/** The tests for a lost position that are worth their cost in a feature search. */
export class DeadlockDetector {
  private readonly thaw: FreezeDetector;
  private readonly matching: Matching;
  private readonly corrals: CorralDetector | undefined;
  private readonly floor: Uint8Array;

  constructor(
    private readonly course: SearchProblem,
    budget: Budget,
  ) {
    this.thaw = new FreezeDetector(course);
    this.matching = new Matching(course);
    this.corrals = course.pulls ? undefined : new CorralDetector(course, budget);
    this.floor = new Uint8Array(course.maze.size);
  }

  /** Looks only for what the last move, of the box now on `moved`, may have caused. */
  isLost(position: Placement, moved: number): boolean {
    const { thaw, course, corrals } = this;
    const fence = corrals?.judge(position, moved);
    if (fence === 'loose') return false;
    if (fence === 'dead') return true;
    if (thaw.frozen(position) === 0) return false;

    const frozen: number[] = [];
    const loose: number[] = [];
    for (let at = 0; at < position.boxes.length; at++) {
      const box = position.boxes[at]!;
      if (thaw.cells[box] !== BOX) loose.push(box);
      else if (course.isTarget[box] === 0) return true;
      else frozen.push(box);
    }
    if (thaw.cells[moved] !== BOX) return false;
    return (
      this.matching.shortfall(course.maze.cellsWith(frozen, this.floor), loose, position.player) !== undefined
    );
  }
}
