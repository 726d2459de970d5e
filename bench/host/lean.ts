// Usage: npm run bench:lean -- [idle|play]
// What the bot costs a small host: with nobody playing, and through an hour's worth of play.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DIFFICULTIES } from '../../src/engine/types.ts';
import { loadCatalogue } from '../../src/game/levels/pack-files.ts';
import { THEME_NAMES } from '../../src/render/themes.ts';
import { UNDECIDABLE, xsb } from '../../test/support/boards.ts';
import { channel, isWon, Player, person } from '../../test/support/bot/player.ts';
import { RedisNode } from '../../test/support/redis/redis-node.ts';
import { sharedPath } from '../../test/support/shared.ts';
import { withFolder } from '../bot.ts';
import { figure, heading, machine, needOutsideLevels } from '../report.ts';
import { size } from '../size.ts';
import { startCheckout, startEmptyBot } from './checkout-bot.ts';
import { readCpuSeconds, readMemory, readPeakMemory } from './processes.ts';

const IDLE_SECONDS = size(120, 1);
const PLAYERS = size(10, 1);
const LEVELS_EACH = size(12, 1);
/** As in docs/operators/vps.md. */
const SMALL_HOST = {
  MEMORY_MB: '256',
  NODE_OPTIONS: '--max-semi-space-size=2',
  MALLOC_ARENA_MAX: '2',
  MALLOC_MMAP_THRESHOLD_: '131072',
};
const megabytes = (value) => `${Math.round(value)} MiB`;

async function measureIdle(folder, cleanup) {
  const node = await RedisNode.start(folder);
  cleanup.add(() => node.stop());
  const [{ bot }, empty] = [await startCheckout({}, folder, cleanup), await startEmptyBot(folder, cleanup)];
  await startCheckout({ REDIS_URL: node.url }, folder, cleanup);
  await sleep(IDLE_SECONDS * 500);
  await node.redis.config('RESETSTAT');
  await sleep(IDLE_SECONDS * 500);

  heading(`The first ${IDLE_SECONDS} s with default settings, no data and nobody playing`);
  const [ours, theirs, cpu] = [readMemory(bot.pid), readMemory(empty.bot.pid), readCpuSeconds(bot.pid)];
  figure('memory, with the private Redis', megabytes(ours), { beside: `an empty bot ${megabytes(theirs)}` });
  figure("over the empty bot's", (ours / theirs).toFixed(2), { target: 2, isMet: ours <= 2 * theirs });
  figure('CPU-seconds', cpu.toFixed(1), {
    target: 10,
    isMet: cpu < 10,
    beside: `an empty bot ${readCpuSeconds(empty.bot.pid).toFixed(1)}`,
  });
  const [, commands] = /total_commands_processed:(\d+)/.exec(await node.redis.info('stats'));
  figure('commands to a REDIS_URL, in the second half', commands - 1);
}

const catalogue = loadCatalogue([], console.error);

/** Strays from the solution, takes a hint there, and then wins press by press and waits for the replay. */
async function playLevel(player, record, theme, counts) {
  let board = await player.start(`campaign ${record.number}`, { mode: 'solo', theme });
  const { solution } = catalogue.solutions.get(record);
  board = await player.play(board, 'rdlu');
  if (!isWon(board)) {
    await player.hint(board);
    counts.hints++;
  }
  board = await player.play(await player.slash('restart'), solution);
  if (!isWon(board)) throw new Error(`No win: ${board.text}`);
  await player.replayOn(board);
  counts.presses += solution.length + 4;
  counts.replays++;
}

async function playSession(player, at, counts) {
  for (let round = 0; round < LEVELS_EACH; round++) {
    const record = catalogue.levels[((round * PLAYERS + at) * 3) % 200];
    await player.suggest(record.title?.slice(0, 3) ?? '1');
    await playLevel(player, record, THEME_NAMES[at % THEME_NAMES.length], counts);
    if (round % 4 > 0) continue;
    await player.hint(
      await player.slowly('random', {
        difficulty: DIFFICULTIES[(at + round) % DIFFICULTIES.length],
        mode: 'solo',
      }),
    );
    for (const command of ['daily', 'levels', 'stats', 'leaderboard']) await player.slash(command);
    counts.random++;
    counts.hints++;
  }
}

async function importPack(owner) {
  const progress = await owner.upload(
    'microban.txt',
    readFileSync(sharedPath('levels/collections/microban1.txt')),
  );
  while (!owner.see(progress).text.includes('levels ready')) await sleep(200);
}

/** A search that runs until its time or its memory ends. */
async function askHardHint(owner) {
  await owner.hint(await owner.start('hard 1', { mode: 'private' }));
}

async function measurePlay(folder, cleanup) {
  const LEVELS_PATH = join(folder, 'hard.xsb');
  writeFileSync(LEVELS_PATH, xsb(UNDECIDABLE));
  const { bot, discord } = await startCheckout({ ...SMALL_HOST, LEVELS_PATH }, folder, cleanup);
  discord.handled = () => sleep(1000);
  const place = channel();
  const owner = new Player(discord, person({ isModerator: true }), place);
  const counts = { presses: 0, replays: 0, hints: 0, random: 0 };
  const began = performance.now();
  // Two play at a time, and each of them as fast as the bot answers.
  const waiting = Array.from({ length: PLAYERS }, () => new Player(discord, person(), place)).entries();
  const play = async () => {
    for (const [at, player] of waiting) await playSession(player, at, counts);
  };
  await Promise.all([play(), play(), size(importPack, () => {})(owner)]);
  await askHardHint(owner);

  heading(
    `An hour's worth of play by ${PLAYERS} people with MEMORY_MB=256, in ${Math.round((performance.now() - began) / 1000)} s`,
  );
  figure('played', `${counts.presses} presses`, {
    beside: `${counts.replays} replays, ${counts.hints} hints, ${counts.random} random levels, an import of Microban, a hint that no search finds`,
  });
  const peak = readPeakMemory(bot.pid);
  figure('peak memory, with the private Redis', megabytes(peak), {
    target: 256,
    isMet: peak < 256,
    beside: `${megabytes(readMemory(bot.pid))} at the end`,
  });
  if (bot.err) throw new Error(bot.err);
}

needOutsideLevels();
machine();
const PARTS = { idle: measureIdle, play: measurePlay };
for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(PARTS)) await withFolder(PARTS[name]);
