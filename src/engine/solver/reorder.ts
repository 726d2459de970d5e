import type { Budget } from './budget.ts';
import { FREE, type Maze, type Placement } from './maze.ts';
import { applyPush, type Push, pushedBox, pushOrigin, pushTarget } from './pushes.ts';
import { PlayerReach } from './reach/player-reach.ts';

/** Up to MAX_MOVED consecutive runs are moved past up to MAX_PASSED others. */
const MAX_MOVED = 3;
const MAX_PASSED = 16;

function splitIntoRuns(maze: Maze, pushes: readonly Push[]): Push[][] {
  const runs: Push[][] = [];
  for (const [index, push] of pushes.entries()) {
    const last = pushes[index - 1];
    if (last !== undefined && push === pushTarget(maze, last) * 4 + (last & 3)) runs.at(-1)!.push(push);
    else runs.push([push]);
  }
  return runs;
}

/** Saves walking by making the same pushes in another order. It changes `pushes` in place. */
export function reorder(maze: Maze, start: Placement, pushes: Push[], budget: Budget): void {
  const walk = new PlayerReach(maze);
  const cells = maze.cellsWith(start.boxes);
  const trial = new Uint8Array(maze.size);
  const runs = splitIntoRuns(maze, pushes);
  let { player } = start;

  /** The running total of steps walked before each run. It stops at an illegal run or at `limit`. */
  const sumWalks = (order: readonly Push[][], limit: number): number[] => {
    const sums: number[] = [];
    trial.set(cells);
    let at = player;
    let sum = 0;
    for (const run of order) {
      const stand = pushOrigin(maze, run[0]!);
      if (trial[pushedBox(run[0]!)] === FREE || run.some((push) => trial[pushTarget(maze, push)] !== FREE))
        break;
      const mark = trial[stand] === FREE ? walk.from(trial, at, stand).marks[stand]! : 0;
      sum += mark - 1;
      if (mark === 0 || sum >= limit) break;
      sums.push(sum);
      for (const push of run) applyPush(maze, trial, push);
      at = pushedBox(run.at(-1)!);
    }
    return sums;
  };

  /** Swaps two neighbouring groups of runs, the first beginning at `first`, if any such swap helps. */
  const swapAt = (first: number): boolean => {
    const ahead = runs.slice(first, first + MAX_PASSED + MAX_MOVED + 1);
    const sums = sumWalks(ahead, Infinity);
    for (let cut = 1; cut <= MAX_PASSED; cut++) {
      const last = Math.min(ahead.length, cut + (cut <= MAX_MOVED ? MAX_PASSED : MAX_MOVED));
      for (let end = cut + 1; end <= last; end++) {
        budget.countNode();
        // The run after the two groups is included, for the walk to it.
        const order = [...ahead.slice(cut, end), ...ahead.slice(0, cut), ...ahead.slice(end, end + 1)];
        const played = sumWalks(order, sums[order.length - 1]!).length;
        if (played < end - cut) break;
        if (played < order.length) continue;
        runs.splice(first, order.length, ...order);
        return true;
      }
    }
    return false;
  };

  for (let first = 0; first < runs.length; first++) {
    while (swapAt(first)) for (const [index, push] of runs.flat().entries()) pushes[index] = push;
    for (const push of runs[first]!) applyPush(maze, cells, push);
    player = pushedBox(runs[first]!.at(-1)!);
  }
}
