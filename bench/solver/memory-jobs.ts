import { solve } from '../../src/engine/solve.ts';
import { Pool } from '../../src/workers/pool.ts';
import { hallLevel, level, UNDECIDABLE } from '../../test/support/boards.ts';
import { sharedLevels } from '../../test/support/shared.ts';
import { duration } from '../report.ts';
import { size } from '../size.ts';

const [xsokoban] = sharedLevels('collections/xsokoban90.xsb');
const { solution: known } = solve(xsokoban, xsokoban.start, { shortenSeconds: 0 });
const JOBS = [
  ['A level that no search decides', { level: level(UNDECIDABLE), seconds: 60 }],
  ['The par of XSokoban 1', { level: xsokoban, known, seconds: 60 }],
  ['100×100 with 1,225 boxes', { level: hallLevel(100, 2), seconds: 20 }],
  ['100×100 with 50 boxes', { level: hallLevel(100, 10), seconds: 20 }],
];

const pool = new Pool(1);
const results = [];
for (const [name, input] of JOBS) {
  const began = performance.now();
  const { verdict, ranOutOf } = await pool.run(
    'par',
    { ...input, seconds: size(input.seconds, 0.1) },
    { owner: 'bench', urgency: 'idle' },
  );
  results.push({
    name,
    megabytes: Math.round((process.resourceUsage().maxRSS * 1024) / 1e6),
    ending: `${ranOutOf ? `out of ${ranOutOf}` : verdict} after ${duration(performance.now() - began)}`,
  });
}
await pool.close();
console.log(JSON.stringify(results));
