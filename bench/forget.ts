// What /sokoban forget costs for a player of three servers, in an empty Redis and beside a million other keys.

import { Redis } from 'ioredis';
import { channel, Player } from '../test/support/bot/player.ts';
import { confirmForget, win } from '../test/support/bot/results.ts';
import { withBot } from './bot.ts';
import { duration, figure, heading, quantile } from './report.ts';
import { size } from './size.ts';

const OTHER_KEYS = size(1_000_000, 1000);
const ROUNDS = size(5, 1);
const BATCH = 1000;

async function timeForget(discord) {
  const player = new Player(discord);
  for (const where of [player.channel, channel(), channel()])
    await win(player.in(where), '1', 'rrr', 'together');
  const began = performance.now();
  const question = await player.settled(await player.slash('forget'), /^$/);
  const asked = performance.now();
  await confirmForget(player, question);
  return { file: asked - began, erase: performance.now() - asked };
}

async function measure(discord, title) {
  const samples = [];
  for (let round = 0; round < ROUNDS; round++) samples.push(await timeForget(discord));
  heading(`${title} (median of ${ROUNDS})`);
  for (const part of ['file', 'erase'])
    figure(
      part,
      duration(
        quantile(
          samples.map((each) => each[part]),
          0.5,
        ),
      ),
    );
}

await withBot({ levelPaths: [] }, async (discord, socket) => {
  const redis = new Redis({ path: socket });
  try {
    await measure(discord, 'no other keys');
    for (let first = 0; first < OTHER_KEYS; first += BATCH)
      await redis.mset(
        Array.from({ length: BATCH }, (_, at) => [`sokoban:{s:${first}}:request:${at}`, '']).flat(),
      );
    await measure(discord, `${OTHER_KEYS.toLocaleString('en')} other keys`);
  } finally {
    redis.disconnect();
  }
});
