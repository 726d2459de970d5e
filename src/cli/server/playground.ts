import { join } from 'node:path';
import type { Bot } from '../../commands/gateway/bot.ts';
import { type PageServer, servePage } from '../../playground/page-server.ts';
import { startStandIn } from '../../playground/setup.ts';
import type { StandIn } from '../../playground/stand-in/stand-in.ts';
import { DEFAULT_PREFIX } from '../../store/keys.ts';
import type { Settings } from '../settings.ts';
import type { Cleanup } from './cleanup.ts';
import { type Log, UsageError } from './log.ts';
import { startService } from './service.ts';

const DEFAULT_PORT = 3000;

/** A port that was asked for must be had. The default one gives way to any that is free. */
async function openPage(discord: StandIn, port: number | undefined): Promise<PageServer> {
  try {
    return await servePage(discord, port ?? DEFAULT_PORT);
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall !== 'listen') throw error;
    if (port === undefined) return servePage(discord, 0);
    throw new UsageError(
      `PORT ${port} is ${code === 'EADDRINUSE' ? 'already in use' : 'not allowed'}. Choose another.`,
    );
  }
}

/** The playground has a folder and a key prefix of its own, so its games never meet a real bot's. */
export async function startPlayground(settings: Settings, log: Log, cleanup: Cleanup): Promise<Bot> {
  const discord = await startStandIn();
  cleanup.add(() => discord.close());
  const { token, apiUrl } = discord;
  const apart = { dataDir: join(settings.dataDir, 'playground'), prefix: `${DEFAULT_PREFIX}-playground` };
  const bot = await startService(
    { ...settings, token, apiUrl, ...apart, shards: undefined, shardCount: undefined },
    log,
    cleanup,
  );

  const page = await openPage(discord, settings.port);
  cleanup.add(() => page.close());
  log.info(`The playground is ready at ${page.url} (Ctrl+C stops it).`);
  return bot;
}
