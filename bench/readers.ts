// How long the readers take to refuse input past each limit, and how their time grows with a file.

import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { readCollection } from '../src/engine/collection.ts';
import { FORMATS } from '../test/support/formats.ts';
import { AWKWARD, PAST_LIMITS } from '../test/support/hostile.ts';
import { duration, figure, heading, pinToOneCore, quantile, timed } from './report.ts';
import { IS_SMOKE, sample, size } from './size.ts';

const HEAP_MB = 256;

/** Each input gets a process of its own, with a small heap and no warmed-up code. */
function inSmallHeap(name) {
  const args = [`--max-old-space-size=${HEAP_MB}`, '--import', 'tsx', fileURLToPath(import.meta.url), name];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  if (IS_SMOKE && status !== 0) throw new Error(`Reading ${name} crashed`);
  return status === 0 ? JSON.parse(stdout) : { ms: Infinity, outcome: 'a crash' };
}

function readOne(name) {
  const bytes = Buffer.from((PAST_LIMITS[name]?.make ?? AWKWARD[name])());
  const { result, ms } = timed(() => readCollection(bytes));
  const [first] = result.ok ? result.value : [{ level: result }];
  console.log(JSON.stringify({ ms, outcome: first.level.ok ? 'accepted' : first.level.fault.code }));
}

function main() {
  pinToOneCore();
  heading(`Past a limit, under a ${HEAP_MB} MB heap`);
  for (const [name, { code }] of sample(Object.entries(PAST_LIMITS))) {
    const { ms, outcome } = inSmallHeap(name);
    figure(name, duration(ms), {
      target: 'refused in 1 s',
      isMet: ms <= 1000 && outcome === code,
      beside: outcome,
    });
  }

  heading('Within the limits, and made to be slow');
  for (const name of sample(Object.keys(AWKWARD), 1)) {
    const { ms, outcome } = inSmallHeap(name);
    figure(name, duration(ms), { target: 'no crash', isMet: ms < Infinity, beside: outcome });
  }

  heading('From 1,000 levels to 10,000 (median of five)');
  const rows = ['  ####', '###  ####', '#     $ #', '# #  #$ #', '# . .#@ #', '#########'];
  for (const [name, write] of Object.entries(FORMATS)) {
    const [small, large] = size([1000, 10_000], [1, 10]).map((count) => {
      const bytes = Buffer.from(write(Array(count).fill(rows)));
      if (readCollection(bytes).value.filter(({ level }) => level.ok).length !== count)
        throw new Error(`${name} was misread`);
      return quantile(
        Array.from({ length: 5 }, () => timed(() => readCollection(bytes)).ms),
        0.5,
      );
    });
    const times = large / small;
    figure(name, `${duration(small)}, ${duration(large)}`, {
      target: 'at most 15 times',
      isMet: times <= 15,
      beside: `${times.toFixed(1)} times`,
    });
  }
}

if (process.argv[2]) readOne(process.argv[2]);
else main();
