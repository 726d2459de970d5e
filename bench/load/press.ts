// Usage: npm run bench:press -- [emoji|image]
// What a press costs on the whole path, beside a bot that does nothing.

import { OPPOSITE } from '../../src/engine/grid.ts';
import { channel, moves } from '../../test/support/bot/player.ts';
import { withFolder } from '../bot.ts';
import { duration, figure, heading, machine, needOutsideLevels, quantile, sum } from '../report.ts';
import { IS_SMOKE, size } from '../size.ts';
import { readCpuMs, startBaseline, startBot } from './bot-process.ts';
import { createGames, forEach, IN_FLIGHT, LoopingGame, newPlayer, saturate, solutions } from './games.ts';

const CHANNELS = size(1000, 40);
const ROUNDS = Number(process.env.ROUNDS ?? size(5, 1));
const ROUND_SECONDS = size(5, 0.2);
const TARGETS = { emoji: 0.6, image: 0.4 };
const [SHORT_GAME, LONG_GAME] = [10, size(10_000, 20)];
const SAMPLES = size(500, 2);
const SIZED_AT = size(100, 2);

needOutsideLevels();
machine();
const lines = solutions();
const guilds = Array.from({ length: CHANNELS }, () => channel().guild);

/** One round's presses a second, and what each press took of each counter. */
async function round(games, counters) {
  const read = () => Promise.all(Object.values(counters).map((counter) => counter()));
  const before = await read();
  const began = performance.now();
  const outcomes = await saturate(games, ROUND_SECONDS);
  const rate = outcomes.length / ((performance.now() - began) / 1000);
  const after = await read();
  // On a slow machine a press may be deferred, which spoils a measurement but not a smoke run.
  if (!IS_SMOKE && !outcomes.every(({ isDrawn }) => isDrawn))
    throw new Error('A press was not answered by its board');
  const each = Object.keys(counters).map((name, at) => [name, (after[at] - before[at]) / outcomes.length]);
  return {
    rate,
    p99: quantile(
      outcomes.map(({ ms }) => ms),
      0.99,
    ),
    ...Object.fromEntries(each),
  };
}

const createCounters = (target) => ({
  cpu: () => readCpuMs(target.bot.pid),
  standIn: () => readCpuMs(process.pid),
  requests: () => target.requests,
});
const median = (rounds, name) =>
  quantile(
    rounds.map((each) => each[name]),
    0.5,
  );

function report(style, ours, baselines) {
  const rates = (rounds) => {
    const all = rounds.map(({ rate }) => Math.round(rate));
    return [Math.round(median(rounds, 'rate')), { beside: `${Math.min(...all)} to ${Math.max(...all)}` }];
  };
  const cpu = (rounds, name = 'cpu') => duration(median(rounds, name));
  const share = median(ours, 'rate') / median(baselines, 'rate');
  const [trips, requests] = ['trips', 'requests'].map((name) => median(ours, name));
  figure('presses a second', ...rates(ours));
  figure('presses a second of the baseline', ...rates(baselines));
  figure('share of the baseline, by the clock', share.toFixed(2));
  const cpuShare = median(baselines, 'cpu') / median(ours, 'cpu');
  figure('share of the baseline, by CPU', cpuShare.toFixed(2), {
    target: TARGETS[style],
    isMet: cpuShare >= TARGETS[style],
  });
  figure('time of a press, p99', duration(median(ours, 'p99')), {
    beside: `baseline ${duration(median(baselines, 'p99'))}`,
  });
  figure('CPU per press: the bot', cpu(ours), { beside: `baseline ${cpu(baselines)}` });
  figure('CPU per press: Redis', cpu(ours, 'redis'));
  figure('CPU per press: the stand-in', cpu(ours, 'standIn'), {
    beside: `baseline ${cpu(baselines, 'standIn')}`,
  });
  figure('Redis round trips per press', trips.toFixed(2), { target: 2, isMet: trips < 2.005 });
  figure('Discord requests per press', requests.toFixed(2), { target: 1, isMet: requests < 1.005 });
}

/** Walks two games back and forth on one level, an action a step, and then times the same step in both by turns. */
async function compareLengths(target, style) {
  const at = lines.findIndex((line) => /^[lurd]/.test(line));
  const pair = lines[at][0] + OPPOSITE[lines[at][0]];
  const [short, long] = guilds
    .slice(0, 2)
    .map((guild) => new LoopingGame(newPlayer(target.discord, guild), at + 1, '', style));
  const times = [[], []];
  await forEach([short, long], (game) => game.open());
  await short.player.play(short.board, pair.repeat(SHORT_GAME / 2));
  await long.player.play(long.board, pair.repeat(LONG_GAME / 2));
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [which, { player, board }] of [short, long].entries()) {
      const began = performance.now();
      const moved = await player.press(board, pair[0]);
      times[which].push(performance.now() - began);
      await player.press(moved, 'undo');
    }
  }
  const [early, late] = times.map((all) => quantile(all, 0.5));
  figure(
    `a press at move ${moves(long.board)} over one at move ${moves(short.board)}`,
    (late / early).toFixed(2),
    {
      target: 1.5,
      isMet: late / early <= 1.5,
      beside: `${duration(late)} and ${duration(early)}`,
    },
  );
}

/** Redis's own count of the bytes in the keys that match. */
async function measureKeyBytes(redis, pattern) {
  return sum(
    await Promise.all((await redis.keys(pattern)).map((key) => redis.memory('USAGE', key, 'SAMPLES', 0))),
  );
}

async function measureBytes(folder, cleanup) {
  const { discord, redis } = await startBot(guilds, folder, cleanup);
  const games = createGames(discord, { count: CHANNELS / 5, guilds, lines, chooseStyle: () => 'emoji' });
  const sizes = async () => {
    const requests = await measureKeyBytes(redis, '*:request:*');
    return { requests, kept: (await measureKeyBytes(redis, '*{[su]:*')) - requests };
  };
  await forEach(games, (game) => game.open());
  const opened = await sizes();
  for (let press = 0; press < SIZED_AT; press++) await forEach(games, (game) => game.press());
  const played = await sizes();
  await forEach(games, async ({ player, number }) => {
    await player.slash('restart');
    const { text } = await player.slash('move', { moves: lines[number - 1] });
    if (!text.includes('Solved')) throw new Error(text);
  });
  const won = await sizes();
  const each = (bytes, count = 1) => `${Math.round(bytes / games.length / count)} bytes`;
  heading('Redis memory, for a game with a player and a server of its own');
  figure('a new game', each(opened.kept));
  figure('each press in its history', each(played.kept - opened.kept, SIZED_AT));
  figure("each press's receipt, for 15 minutes", each(played.requests - opened.requests, SIZED_AT));
  figure('a first win', each(won.kept - played.kept));
}

async function measureStyle(style, folder, cleanup) {
  const target = await startBot(guilds, folder, cleanup);
  const games = createGames(target.discord, { count: CHANNELS, guilds, lines, chooseStyle: () => style });
  await forEach(games, (game) => game.open());
  await saturate(games, ROUND_SECONDS);

  const baseline = await startBaseline(games, guilds, folder, cleanup);
  const copies = games.map((game) => game.on(baseline.discord));
  await forEach(copies, (game) => game.open());
  await saturate(copies, ROUND_SECONDS);

  const redisPid = await target.redisInfo('process_id');
  const counters = {
    ...createCounters(target),
    redis: () => readCpuMs(redisPid),
    trips: async () => (await target.metrics())('sokoban_redis_commands_total'),
  };
  const [ours, baselines] = [[], []];
  for (let left = ROUNDS; left > 0; left--) {
    ours.push(await round(games, counters));
    baselines.push(await round(copies, createCounters(baseline)));
  }
  heading(
    `${style}: ${IN_FLIGHT} presses in flight over ${CHANNELS} channels, the median of ${ROUNDS} rounds`,
  );
  report(style, ours, baselines);
  await compareLengths(target, style);
  if (target.bot.err) throw new Error(target.bot.err);
}

const [, , only] = process.argv;
for (const style of only ? [only] : Object.keys(TARGETS))
  await withFolder((...place) => measureStyle(style, ...place));
if (!only) await withFolder(measureBytes);
