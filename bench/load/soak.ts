// Usage: npm run bench:soak -- [minutes]

import { setTimeout as sleep } from 'node:timers/promises';
import { channel } from '../../test/support/bot/player.ts';
import { withFolder } from '../bot.ts';
import {
  duration,
  figure,
  heading,
  machine,
  mediansByFifth,
  needOutsideLevels,
  percent,
  quantile,
} from '../report.ts';
import { size } from '../size.ts';
import { askForHints, keepImporting } from './background-work.ts';
import { startBot } from './bot-process.ts';
import { createGames, forEach, pressAtRate, saturate, solutions } from './games.ts';

const MINUTES = Number(process.argv[2] ?? size(10, 0.05));
const [CHANNELS, SERVERS] = size([10_000, 2000], [320, 20]);
const TOP_SECONDS = size(20, 0.5);
const [OVERLOAD_SECONDS, RECOVERY_SECONDS] = size([30, 20], [0.5, 0.5]);
const SAMPLE_MS = size(2000, 100);
const DEADLINE_MS = 3000;
/** Memory is flat if its last fifth lies no further above its second. The first is for warming up. */
const FLAT = 1.05;
const MEMORY = {
  'resident memory': 'process_resident_memory_bytes',
  'heap in use': 'nodejs_heap_size_used_bytes',
};

needOutsideLevels();
machine();
const lines = solutions();
const guilds = Array.from({ length: SERVERS }, () => channel().guild);
const none = (name, count) => figure(name, count, { target: 0, isMet: count === 0 });

function reportTimes(outcomes) {
  const times = outcomes.map(({ ms, lag }) => ms + lag).sort((a, b) => a - b);
  const late = times.filter((ms) => ms > DEADLINE_MS).length;
  figure('presses', outcomes.length);
  figure(
    'acknowledged in: median, p99, longest',
    [0.5, 0.99, 1].map((share) => duration(quantile(times, share))).join(', '),
  );
  figure(
    'of which spent in being sent: longest',
    duration(
      quantile(
        outcomes.map(({ lag }) => lag),
        1,
      ),
    ),
  );
  none('acknowledgements later than 3 s', late);
}

function reportMemory(samples) {
  for (const [name, metric] of Object.entries(MEMORY)) {
    const fifths = mediansByFifth(samples.map((sample) => sample[metric]));
    figure(
      `${name}, MB, median of each fifth`,
      fifths.map((bytes) => Math.round(bytes / 2 ** 20)).join(' '),
      {
        target: 'flat',
        isMet: fifths[4] <= fifths[1] * FLAT,
      },
    );
  }
}

async function sampleMemory(target, signal) {
  const samples = [];
  for (; !signal.aborted; await sleep(SAMPLE_MS)) {
    const read = await target.metrics();
    samples.push(Object.fromEntries(Object.values(MEMORY).map((metric) => [metric, read(metric)])));
  }
  return samples;
}

async function soak(target, games, rate) {
  const stopper = new AbortController();
  const counts = { hints: 0, hintsMissed: 0, imports: 0, undecided: 0, refused: 0 };
  const [outcomes, samples] = await Promise.all([
    pressAtRate(games, rate, MINUTES * 60).finally(() => stopper.abort()),
    sampleMemory(target, stopper.signal),
    // Either of these ends the run if one of its interactions is not acknowledged in time.
    askForHints(target.discord, lines, counts, stopper.signal),
    keepImporting(target.discord, counts, stopper.signal),
  ]);
  heading(`${MINUTES} minutes at ${Math.round(rate)} presses a second`);
  reportTimes(outcomes);
  none('presses refused', outcomes.filter(({ refusal }) => refusal).length);
  none('hints and imports refused', counts.refused);
  figure('hints given', counts.hints, { beside: `${counts.hintsMissed} searches gave none` });
  figure('imports of 155 levels finished', counts.imports, {
    beside: `${counts.undecided} levels undecided`,
  });
  reportMemory(samples);
}

async function overload(games, rate) {
  const outcomes = await pressAtRate(games, rate, OVERLOAD_SECONDS);
  const refusals = outcomes.flatMap(({ refusal }) => refusal ?? []);
  const served = outcomes.filter(({ ms, refusal }) => ms < Infinity && !refusal).length;
  heading(`${OVERLOAD_SECONDS} s at ${Math.round(rate)} presses a second`);
  reportTimes(outcomes);
  figure('served', percent(served / outcomes.length));
  figure('turned away', percent(refusals.length / outcomes.length), {
    target: 'some',
    isMet: refusals.length > 0,
  });
  for (const text of new Set(refusals)) console.log(`    "${text}"`);
}

async function recovery(games, rate) {
  const outcomes = await pressAtRate(games, rate, RECOVERY_SECONDS);
  const lastTrouble = outcomes.findLastIndex(({ ms, refusal }) => refusal || ms > DEADLINE_MS);
  const seconds = (lastTrouble + 1) / rate;
  heading(`Then ${RECOVERY_SECONDS} s at ${Math.round(rate)} presses a second`);
  reportTimes(outcomes);
  figure('every press is served again after', `${seconds.toFixed(1)} s`, {
    target: 'recovery',
    isMet: seconds < RECOVERY_SECONDS / 2,
  });
}

await withFolder(async (folder, cleanup) => {
  const target = await startBot(guilds, folder, cleanup);
  const chooseStyle = (at) => (Math.floor(at / 32) % 2 === 0 ? 'image' : 'emoji');
  const games = createGames(target.discord, { count: CHANNELS, guilds, lines, chooseStyle });
  await forEach(games, (game) => game.open());
  await saturate(games, TOP_SECONDS);
  const top = (await saturate(games, TOP_SECONDS)).length / TOP_SECONDS;
  heading(`${CHANNELS} channels in ${SERVERS} servers, half of them with PNG boards`);
  figure('top rate, presses a second', Math.round(top));

  await soak(target, games, top / 2);
  await overload(games, top * 2);
  await recovery(games, top / 2);
  if (target.bot.err) console.log(`\nThe bot's warnings:\n${target.bot.err}`);
});
