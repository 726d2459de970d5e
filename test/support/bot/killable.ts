// A bot in a process of its own, with a clock that the test sets, which is killed with SIGKILL in the middle of a request.
import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { StandIn } from '../../../src/playground/stand-in/stand-in.ts';
import { ownRedis } from '../cli/cli-bot.ts';
import { scratch } from '../scratch.ts';
import { audit } from './audit.ts';
import { connectShard, forkShardProcess } from './deployments.ts';
import { GIVE_UP_MS } from './player.ts';

export async function startKillable() {
  const dataDir = scratch();
  const skewFile = join(dataDir, 'skew');
  let skew = 0;
  const discord = await StandIn.start({ now: () => Date.now() + skew, acknowledgeMs: GIVE_UP_MS });
  onTestFinished(() => discord.close());
  const { url: redisUrl, redis } = await ownRedis();
  const warnings = [];
  let child;
  let call;
  discord.handled = ({ id }) => call('handled', id).catch(() => {});

  const bot = {
    ...audit(discord),
    discord,
    redis,
    warnings,
    /** Moves the bot's clock and Discord's. */
    wait(ms) {
      skew += ms;
      writeFileSync(`${skewFile}.new`, String(skew));
      renameSync(`${skewFile}.new`, skewFile);
    },
    catchUp: () => call('catchUp'),
    idle: () => call('idle'),
    async start() {
      child = forkShardProcess();
      call = connectShard(child, (warning) => warnings.push(warning), []);
      const { token, apiUrl } = discord;
      const quiet = { parSeconds: 0, randomStock: 0, skipsDailies: true, solverThreads: 1, levelPaths: [] };
      await call('start', {
        token,
        apiUrl,
        redisUrl,
        dataDir,
        skewFile,
        prefix: 'sokoban',
        redisTimeoutMs: GIVE_UP_MS,
        ...quiet,
      });
    },
    async kill() {
      const exited = child.exitCode === null && child.signalCode === null && once(child, 'exit');
      child.kill('SIGKILL');
      await exited;
    },
    /**
     * Does `act`, kills the bot during its first request that matches `route`, and starts it again. The request
     * has reached Discord by then, and `takesEffect` says whether Discord carries it out.
     */
    async killDuring(route, takesEffect, act, { restarts = true } = {}) {
      const killed = new Promise((resolve) => {
        discord.injectError = (method, path) => {
          if (!route.test(`${method} ${path}`)) return undefined;
          // Whatever else it has sent meets the same end.
          discord.latency = () => bot.kill().then(() => resolve() ?? 0);
          return { answer: 'hangUp', takesEffect };
        };
      });
      Promise.resolve(act()).catch(() => {});
      await killed;
      discord.injectError = undefined;
      discord.latency = undefined;
      if (restarts) await bot.start();
    },
  };
  onTestFinished(() => bot.kill());
  bot.wait(0);
  await bot.start();
  return bot;
}
