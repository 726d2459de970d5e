import fc from 'fast-check';
import { DIRECTIONS } from '../../src/engine/grid.ts';
import { initialPlay, walk } from '../../src/engine/play.ts';
import { isWon } from '../../src/engine/rules.ts';
import { solve } from '../../src/engine/solve.ts';
import { anyPuzzle, seededRandom, steps } from './boards.ts';

/** A solution by someone who now and then takes a few steps at random, pushes included, and never gets stuck. */
export function solveSloppily(level, seed, mistakes = 3) {
  const random = seededRandom(seed);
  let [play, lurd] = [initialPlay(level), ''];
  for (let left = mistakes; !isWon(level, play); left--) {
    const { solution } = solve(level, play, { optimal: 'pushes' });
    const planned = walk(
      level,
      play,
      steps(solution).slice(0, left > 0 ? random(solution.length) : undefined),
    );
    const strayed = walk(
      level,
      planned.play,
      Array.from({ length: 4 }, () => DIRECTIONS[random(4)]),
    );
    const isLost = solve(level, strayed.play, { optimal: 'pushes' }).verdict !== 'solved';
    [play, lurd] = isLost
      ? [planned.play, lurd + planned.lurd]
      : [strayed.play, lurd + planned.lurd + strayed.lurd];
  }
  return lurd;
}

/** A small level with such a solution. */
export const anySloppySolve = fc
  .tuple(
    anyPuzzle.filter((level) => solve(level, level.start, { optimal: 'pushes' }).verdict === 'solved'),
    fc.nat(),
  )
  .map(([level, seed]) => [level, solveSloppily(level, seed)]);
