// The bot with its Redis 20 ms away, as a hosted one may be.

import { setTimeout as sleep } from 'node:timers/promises';
import { solve } from '../../src/engine/solve.ts';
import { parseStoredLevel } from '../../src/game/levels/stored-levels.ts';
import { channel, eventually, findButton, isWon, Player, person } from '../../test/support/bot/player.ts';
import { RedisNode } from '../../test/support/redis/redis-node.ts';
import { startRelay } from '../../test/support/redis/relay.ts';
import { withFolder } from '../bot.ts';
import { duration, figure, heading, machine, quantile } from '../report.ts';
import { size } from '../size.ts';
import { startCheckout } from './checkout-bot.ts';

const TRIP_MS = 20;
/** Long enough that the bot's own work is a small part of a trip. */
const COUNTING_TRIP_MS = size(200, 1);
const [BOARDS, PRESS_SECONDS] = [size(50, 2), size(20, 1)];
const [DAILY_PLAYERS, DAILY_SECONDS] = [size(500, 3), size(5, 0.1)];
const CROWD = size(100, 2);

async function startFarBot(delayMs, folder, cleanup, settings) {
  const node = await RedisNode.start(folder);
  cleanup.add(() => node.stop());
  const relay = await startRelay(node.port, { delayMs });
  cleanup.add(() => relay.close());
  const { discord } = await startCheckout(
    { REDIS_URL: relay.url, RANDOM_STOCK: '0', ...settings },
    folder,
    cleanup,
  );
  await eventually(
    async () =>
      (await node.redis.hlen('sokoban:{global}:dailies')) >= 2 || Promise.reject(new Error('No daily yet')),
  );
  return { discord, node };
}

async function timeAnswer(act) {
  const began = performance.now();
  const message = await act();
  return { ms: performance.now() - began, message };
}

async function countTrips(folder, cleanup) {
  const { discord, node } = await startFarBot(COUNTING_TRIP_MS, folder, cleanup);
  const daily = await node.redis.hget('sokoban:{global}:dailies', new Date().toISOString().slice(0, 10));
  const level = parseStoredLevel(JSON.parse(daily));
  const { solution } = solve(level, level.start);
  const times = {};
  // The first round warms the bot up, and the second is reported.
  for (const player of [new Player(discord), new Player(discord)]) {
    const measure = async (name, act) => {
      await sleep(5 * COUNTING_TRIP_MS);
      const { ms, message } = await timeAnswer(act);
      times[name] = ms;
      return message;
    };
    const started = await measure('a start', () => player.start('1'));
    const pressed = await measure('a press', () => player.press(started, 'r'));
    const almost = await player.press(pressed, 'r');
    const won = await measure('a win', () => player.press(almost, 'r'));
    await measure("a daily's start", () => player.slash('daily'));
    const board = await player.slash('move', { moves: solution.slice(0, -1) });
    const wonDaily = await measure("a daily's win", () => player.press(board, solution.at(-1).toLowerCase()));
    if (!isWon(won) || !isWon(wonDaily)) throw new Error('A level was not won');
  }
  heading(`Round trips in a row: the time to the answer, with Redis ${COUNTING_TRIP_MS} ms away`);
  for (const [name, target] of Object.entries({
    'a press': 2,
    'a start': 3,
    'a win': 4,
    "a daily's start": 3,
    "a daily's win": 5,
  })) {
    const trips = Math.floor(times[name] / COUNTING_TRIP_MS);
    figure(name, trips, { target, isMet: trips <= target, beside: duration(times[name]) });
  }
}

/** A request is served if its answer is a board. */
function reportServed(outcomes, medianTrips) {
  const served = outcomes.filter(({ message }) => message && findButton(message, 'undo')).length;
  const [median, p99] = [0.5, 0.99].map((share) =>
    quantile(
      outcomes.map(({ ms }) => ms),
      share,
    ),
  );
  figure('served', served, { target: outcomes.length, isMet: served === outcomes.length });
  figure('time to the answer, median', duration(median), {
    ...(medianTrips && { target: duration(medianTrips * TRIP_MS), isMet: median <= medianTrips * TRIP_MS }),
    beside: `p99 ${duration(p99)}`,
  });
}

const attempt = (act) => timeAnswer(() => act().catch(() => undefined));

async function measureCrowds(folder, cleanup) {
  const { discord } = await startFarBot(TRIP_MS, folder, cleanup);
  const place = channel();
  const newPlayers = (length) => Array.from({ length }, () => new Player(discord, person(), place));

  const pressing = newPlayers(BOARDS).map(async (player, at) => {
    await sleep((at * 1000) / BOARDS);
    const board = await player.start('2', { mode: at % 2 ? 'solo' : 'private' });
    const outcomes = [];
    for (let second = 0; second < PRESS_SECONDS; second++) {
      const [outcome] = await Promise.all([
        attempt(() => player.press(player.see(board), 'ud'[second % 2])),
        sleep(1000),
      ]);
      outcomes.push(outcome);
    }
    return outcomes;
  });
  heading(`${BOARDS} own boards in one channel, a press a second each, with Redis ${TRIP_MS} ms away`);
  reportServed((await Promise.all(pressing)).flat(), 5);

  const opening = newPlayers(DAILY_PLAYERS).map(async (player, at) => {
    await sleep((at * DAILY_SECONDS * 1000) / DAILY_PLAYERS);
    return attempt(() => player.slash('daily'));
  });
  heading(`${DAILY_PLAYERS} players open the daily in one channel within ${DAILY_SECONDS} s`);
  reportServed(await Promise.all(opening));
}

async function measureWrongClock(folder, cleanup) {
  const NODE_OPTIONS = '--import=data:text/javascript,const{now}=Date;Date.now=()=>now()+2000';
  const { discord } = await startFarBot(TRIP_MS, folder, cleanup, { NODE_OPTIONS });
  discord.handled = () => new Promise(() => {});
  heading(`${CROWD} starts at once, on a new process whose clock is 2 s fast`);
  reportServed(
    await Promise.all(Array.from({ length: CROWD }, () => attempt(() => new Player(discord).start()))),
  );
}

machine();
for (const part of [countTrips, measureCrowds, measureWrongClock]) await withFolder(part);
