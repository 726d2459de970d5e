// Helpers for tests that run the bot as a process. Whatever they start is stopped when the test ends.
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { StandIn } from '../../../src/playground/stand-in/stand-in.ts';
import { audit } from '../bot/audit.ts';
import { channel, GIVE_UP_MS } from '../bot/player.ts';
import { RedisNode, startCluster } from '../redis/redis-node.ts';
import { scratch } from '../scratch.ts';
import { runCli } from './process.ts';

/** A little under the time after which the bot defers a slow answer. */
const DEFER_AFTER_MS = 1000;

/** A stand-in for a bot in another process, which a busy machine cannot make late. The caller closes it. */
export async function startStandIn() {
  const discord = await StandIn.start({ acknowledgeMs: GIVE_UP_MS });
  // A bot in another process cannot be asked. If it deferred only for being slow, an answer will follow.
  discord.handled = ({ sentAt }) =>
    new Promise((resolve) => Date.now() - sentAt < DEFER_AFTER_MS && resolve());
  return discord;
}

/** A stand-in, and the settings of a bot that runs on it with a private Redis. */
export async function standIn() {
  const discord = await startStandIn();
  onTestFinished(() => discord.close());
  const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATA_DIR: scratch() };
  return { discord, settings, socket: join(settings.DATA_DIR, 'redis/redis.sock'), ...audit(discord) };
}

export async function started(settings, args = ['run'], cwd = undefined) {
  const bot = runCli(args, settings, cwd);
  await bot.says(/Ready as|is ready at/);
  return bot;
}

export async function ownRedis(settings, folder = scratch()) {
  const node = await RedisNode.start(folder, settings);
  onTestFinished(() => node.stop());
  return node;
}

export async function ownCluster() {
  const nodes = await startCluster(scratch());
  for (const node of nodes) onTestFinished(() => node.stop());
  return nodes;
}

export const withPassword = ({ url }, password) => url.replace('//', `//:${password}@`);

/** Discord takes a server's shard from the bits of its id above the lowest 22. */
export const serverOn = (shard, number = 0) =>
  channel({ guild: String(BigInt(1000 + 2 * number + shard) << 22n) });
