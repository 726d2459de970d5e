import assert from 'node:assert';
import { countPushes } from '../../src/engine/moves/lurd.ts';
import { solve } from '../../src/engine/solve.ts';
import { wins } from '../../test/support/boards.ts';
import { provenMinima, sharedLevels } from '../../test/support/shared.ts';
import { duration, figure, heading, percent, quantile, sum, timed } from '../report.ts';
import { sample, size } from '../size.ts';

const SECONDS = size(10, 0.2);

/** Solves each level of a collection, all of which are solvable, and replays what it finds. */
function solveAll(file, options) {
  const levels = sample(sharedLevels(`collections/${file}`));
  const runs = levels.map((level, index) => {
    if (process.stderr.isTTY) process.stderr.write(`  ${file} ${index + 1}/${levels.length}\r`);
    const { result, ms } = timed(() => solve(level, level.start, { seconds: SECONDS, ...options }));
    assert.notEqual(result.verdict, 'unsolvable', `${file} ${index + 1} was called unsolvable`);
    assert(
      !result.solution || wins(level, result.solution),
      `The solution of ${file} ${index + 1} does not win`,
    );
    return { index, solution: result.solution, ms };
  });
  const solved = runs.filter(({ solution }) => solution);
  return {
    solved,
    ms: sum(runs.map(({ ms }) => ms)),
    within: (seconds) => solved.filter(({ ms }) => ms <= seconds * 1000).length,
    outOf: (count) => `${count} of ${levels.length}`,
  };
}

export function benchAny() {
  heading('Any solution');
  const { solved, ms, outOf } = solveAll('microban1.txt');
  figure('Microban I, solved and shortened', `${outOf(solved.length)} in ${duration(ms)}`, {
    target: '155 in under 20 s',
    isMet: solved.length === 155 && ms < 20_000,
    beside: 'Festival 155 in 20 s',
  });
  const minima = provenMinima('microban1');
  const known = solved.filter(({ index }) => minima[index].moves);
  const excess =
    sum(known.map(({ solution }) => solution.length)) / sum(known.map(({ index }) => minima[index].moves));
  figure('Microban I, moves over the fewest', percent(excess - 1), { beside: 'Festival 27%' });

  for (const [name, file, target, festival] of [
    ['Sasquatch I', 'sasquatch1.txt', 28, 28],
    ['XSokoban', 'xsokoban90.xsb', 45, 80],
  ]) {
    const { within, outOf } = solveAll(file, { shortenSeconds: 0 });
    const inTime = within(SECONDS);
    figure(`${name}, first solution within ${SECONDS} s`, outOf(inTime), { target, isMet: inTime >= target });
    figure(`${name}, first solution within 2 s`, outOf(within(2)), { beside: `Festival ${festival}` });
  }
}

export function benchExact() {
  heading(`Exact, at ${SECONDS} s a level`);
  const counts = { moves: (lurd) => lurd.length, pushes: countPushes };
  const differing = [];
  let compared = 0;
  for (const [name, set, optimal, target, yardstick] of [
    ['Microban I', 'microban1', 'moves', 145, 'A* in C++ 142 within 1 s, 149 within 25 s'],
    ['Microban I', 'microban1', 'pushes', 150, 'A* in C++ 151 within 1 s, 152 within 25 s'],
    ['Boxoban hard', 'boxoban-hard', 'moves', 1000],
    ['Boxoban hard', 'boxoban-hard', 'pushes', 1000],
  ]) {
    const { solved, within, outOf } = solveAll(`${set}.txt`, { optimal });
    const inTime = within(SECONDS);
    figure(`${name}, fewest ${optimal} proven`, outOf(inTime), { target, isMet: inTime >= target });
    const median = quantile(
      solved.map(({ ms }) => ms),
      0.5,
    );
    figure('  within 1 s, and the median time', `${within(1)}, ${duration(median)}`, { beside: yardstick });

    const minima = provenMinima(set);
    for (const { index, solution } of solved.filter(({ index }) => minima[index][optimal])) {
      compared++;
      if (counts[optimal](solution) !== minima[index][optimal])
        differing.push(`${name} ${index + 1} ${optimal}`);
    }
  }
  figure('Values that differ from optimal/*.tsv', `${differing.length} of ${compared}`, {
    target: 0,
    isMet: differing.length === 0,
    beside: differing.join(', '),
  });
}
