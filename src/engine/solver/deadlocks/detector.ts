import type { Budget } from '../budget.ts';
import { BOX, type Placement } from '../maze.ts';
import type { SearchProblem } from '../problem.ts';
import { CorralDetector } from './corrals.ts';
import { FreezeDetector } from './freeze.ts';
import { Matching } from './matching.ts';

/** The deadlock checks that are worth their cost in a feature search. */
export class DeadlockDetector {
  private readonly freeze: FreezeDetector;
  private readonly matching: Matching;
  private readonly corrals: CorralDetector | undefined;
  private readonly floor: Uint8Array;

  constructor(
    private readonly problem: SearchProblem,
    budget: Budget,
  ) {
    this.freeze = new FreezeDetector(problem);
    this.matching = new Matching(problem);
    this.corrals = problem.pulls ? undefined : new CorralDetector(problem, budget);
    this.floor = new Uint8Array(problem.maze.size);
  }

  /** Finds only deadlocks caused by the last move, whose box is now on `moved`. */
  isLost(position: Placement, moved: number): boolean {
    const { freeze, problem, corrals } = this;
    const corral = corrals?.check(position, moved);
    if (corral === 'loose') return false;
    if (corral === 'dead') return true;
    if (freeze.findFrozen(position) === 0) return false;

    const frozen: number[] = [];
    const loose: number[] = [];
    for (let at = 0; at < position.boxes.length; at++) {
      const box = position.boxes[at]!;
      if (freeze.cells[box] !== BOX) loose.push(box);
      else if (problem.isTarget[box] === 0) return true;
      else frozen.push(box);
    }
    if (freeze.cells[moved] !== BOX) return false;
    const floor = problem.maze.cellsWith(frozen, this.floor);
    return this.matching.findUnmatched(floor, loose, position.player) !== undefined;
  }
}
