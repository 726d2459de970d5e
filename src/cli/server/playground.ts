import { join } from 'node:path';
import type { Bot } from '../../commands/gateway/bot.ts';
import { type PageServer, servePage } from '../../playground/page-server.ts';
import { startStandIn } from '../../playground/setup.ts';
import type { StandIn } from '../../playground/stand-in/stand-in.ts';
import { DEFAULT_PREFIX } from '../../store/keys.ts';
import { UsageError } from '../usage-error.ts';
import type { Cleanup } from './cleanup.ts';
import type { Log } from './monitoring/log.ts';
import { type BotSettings, startService } from './service.ts';

const DEFAULT_PORT = 3000;

/** Falls back to a free port only if PORT is unset. */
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

/** The playground has its own folder and key prefix, so its games stay apart from a real bot's. */
export async function startPlayground(settings: BotSettings, log: Log, cleanup: Cleanup): Promise<Bot> {
  const discord = await startStandIn();
  cleanup.add(() => discord.close());
  const { token, apiUrl } = discord;
  const dataDir = join(settings.dataDir, 'playground');
  const prefix = `${DEFAULT_PREFIX}-playground`;
  const options = { ...settings, token, apiUrl, dataDir, prefix, shards: undefined, shardCount: undefined };
  const bot = await startService(options, log, cleanup);

  const page = await openPage(discord, settings.port);
  cleanup.add(() => page.close());
  log.info(`The playground is ready at ${page.url} (Ctrl+C stops it).`);
  return bot;
}
