// How short the optimiser makes the solver's solutions, on one core.

import assert from 'node:assert';
import { optimize } from '../src/engine/optimize.ts';
import { solve } from '../src/engine/solve.ts';
import { level, wins } from '../test/support/boards.ts';
import { provenMinima, publishedSolutions, sharedLevels } from '../test/support/shared.ts';
import { duration, figure, heading, needOutsideLevels, percent, pinToOneCore, sum, timed } from './report.ts';
import { sample, size } from './size.ts';

const SOLVER_SECONDS = size(10, 0.3);

/** Each case is a level with the moves to compare with. Levels that the solver cannot solve in time are left out. */
function measure(title, cases, solverOptions, seconds) {
  const runs = sample(cases).flatMap(({ played, reference }) => {
    const { solution: given } = solve(played, played.start, { seconds: SOLVER_SECONDS, ...solverOptions });
    if (!given) return [];
    const { result, ms } = timed(() => optimize(played, given, { seconds: size(seconds, 0.1) }));
    assert(wins(played, result.solution) && result.solution.length <= given.length);
    return { ...result, given: given.length, moves: result.solution.length, reference, ms };
  });
  const total = (key) => sum(runs.map((run) => run[key]));
  const over = (key) => total(key) / total('reference') - 1;
  heading(`${title}, at ${seconds} s a level`);
  figure('Levels', `${runs.length} of ${cases.length}`, {
    beside: `${runs.filter(({ optimal }) => optimal).length} proven`,
  });
  figure('Moves before', total('given'), { beside: `${percent(over('given'))} over ${total('reference')}` });
  figure('Longest time', duration(Math.max(0, ...runs.map(({ ms }) => ms))));
  return { runs, moves: total('moves'), over: over('moves') };
}

function againstMinima(title, name, file) {
  const minima = provenMinima(name);
  const cases = sharedLevels(`collections/${file}`).flatMap((played, index) =>
    minima[index].moves ? { played, reference: minima[index].moves } : [],
  );
  const { runs, moves, over } = measure(`${title}, from the fewest pushes`, cases, { optimal: 'pushes' }, 1);
  figure('Moves after, over the fewest', `${moves}, ${(over * 100).toFixed(2)}%`, {
    target: '0.5%',
    isMet: over <= 0.005,
  });
  const wrong = runs.filter((run) => run.optimal && run.moves !== run.reference).length;
  figure('Proofs that differ from optimal/*.tsv', wrong, { target: 0, isMet: wrong === 0 });
}

function againstPublished(title, prefix, target) {
  const cases = publishedSolutions()
    .filter(({ name }) => name.startsWith(prefix))
    .map(({ board, moves }) => ({ played: level(board), reference: moves }));
  const { moves, over } = measure(
    `${title}, from the solver's first solutions`,
    cases,
    { shortenSeconds: 0 },
    10,
  );
  figure(
    'Moves after, over solved.tsv',
    `${moves}, ${percent(over)}`,
    target && { target: percent(target), isMet: over <= target },
  );
}

needOutsideLevels();
pinToOneCore();
againstMinima('Microban I', 'microban1', 'microban1.txt');
againstMinima('Boxoban hard', 'boxoban-hard', 'boxoban-hard.txt');
againstPublished('XSokoban', 'xsokoban', 0.05);
againstPublished('Sasquatch I', 'sasquatch01');
figure('Peak memory of the process', `${Math.round(process.resourceUsage().maxRSS / 1024)} MiB`);
