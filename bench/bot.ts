import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Cleanup } from '../src/cli/server/cleanup.ts';
import { startService } from '../src/cli/server/service.ts';
import { StandIn } from '../src/playground/stand-in/stand-in.ts';
import { PrivateServer } from '../src/store/redis/private-server/private-server.ts';

/** The program as an install runs it. */
export const BUILT_BOT = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

/** Node's flags for a bot in a process of its own. With PROFILE set, it leaves a CPU profile in that folder. */
export const PROFILING = process.env.PROFILE ? ['--cpu-prof', `--cpu-prof-dir=${process.env.PROFILE}`] : [];

/** Runs `work` with a folder and a Cleanup, both of which end with it. */
export async function withFolder(work) {
  const cleanup = new Cleanup();
  const folder = mkdtempSync(join(tmpdir(), 'sokoban-bench-'));
  cleanup.add(() => rmSync(folder, { recursive: true }));
  try {
    return await work(folder, cleanup);
  } finally {
    await cleanup.run(console.error);
  }
}

/** Runs `work` with the stand-in that a real bot, with a Redis of its own, is connected to, and that Redis's socket. */
export function withBot(settings, work) {
  return withFolder(async (dataDir, cleanup) => {
    const redis = await PrivateServer.start(join(dataDir, 'redis'), () => {});
    cleanup.add(() => redis.stop());
    const discord = await StandIn.start();
    cleanup.add(() => discord.close());
    const { token, apiUrl } = discord;
    const options = {
      token,
      apiUrl,
      dataDir,
      prefix: 'sokoban',
      parSeconds: 0,
      randomStock: 0,
      skipsDailies: true,
      ...settings,
    };
    await startService(options, { info: () => {}, warn: console.error }, cleanup);
    return work(discord, redis.socket);
  });
}

/** The time of each press of some LURD, from the press until the stand-in has the answer. */
export async function timePresses(player, message, lurd) {
  const times = [];
  let board = message;
  for (const step of lurd.toLowerCase()) {
    const began = performance.now();
    board = await player.press(board, step);
    times.push(performance.now() - began);
  }
  return times;
}
