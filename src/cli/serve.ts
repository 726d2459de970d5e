import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from '../commands/bot.ts';
import { type PageServer, servePage } from '../playground/page-server.ts';
import { GUILD } from '../playground/setting.ts';
import { StandIn } from '../playground/stand-in/stand-in.ts';
import { DEFAULT_PREFIX } from '../store/keys.ts';
import { Cleanup } from './cleanup.ts';
import { describeFault } from './faults.ts';
import { createLog, type Log, UsageError } from './log.ts';
import { startService } from './service.ts';
import { readEnvironment, readSettings, type Settings, secretsOf } from './settings.ts';
import { untilToldToStop } from './signals.ts';

const DEFAULT_PORT = 3000;
const START_GRACE_MS = 2000;

async function startRealBot(settings: Settings, log: Log, cleanup: Cleanup): Promise<Bot> {
  const { token } = settings;
  if (!token)
    throw new UsageError(
      'DISCORD_TOKEN is not set. Put it in .env, or try the playground, which needs none.',
    );
  const bot = await startService({ ...settings, token, prefix: DEFAULT_PREFIX }, log, cleanup);
  log.info(`Invite the bot to a server: ${bot.inviteUrl}`);
  log.info(`Ready as ${bot.name}. Type /sokoban start in Discord.`);
  return bot;
}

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
async function startPlayground(settings: Settings, log: Log, cleanup: Cleanup): Promise<Bot> {
  const discord = await StandIn.start({ guilds: [GUILD] });
  cleanup.add(() => discord.close());
  const { token, apiUrl } = discord;
  const apart = { dataDir: join(settings.dataDir, 'playground'), prefix: `${DEFAULT_PREFIX}-playground` };
  const bot = await startService({ ...settings, token, apiUrl, ...apart }, log, cleanup);

  const page = await openPage(discord, settings.port);
  cleanup.add(() => page.close());
  log.info(`The playground is ready at ${page.url} (Ctrl+C stops it).`);
  return bot;
}

/** Runs until a signal or a fatal fault, and gives the exit code. With no mode, the token decides. */
export async function serve(mode: 'run' | 'playground' | undefined): Promise<number> {
  const settings = readSettings(readEnvironment('.env', process.env, console.error));
  const log = createLog(secretsOf(settings));
  const cleanup = new Cleanup();
  const report = (error: unknown): void => log.warn(describeFault(error));
  const ended = untilToldToStop();

  if (!mode && !settings.token) {
    log.info(
      'DISCORD_TOKEN is not set, so this is the playground: the real bot, on a local stand-in for Discord.',
    );
  }
  const isReal = mode ? mode === 'run' : settings.token !== undefined;
  try {
    const starting = (isReal ? startRealBot : startPlayground)(settings, log, cleanup);
    await Promise.race([ended, starting.then((bot) => bot.dismissed)]);
    // A Redis that is just coming up can be stopped only once it is up.
    await Promise.race([starting, sleep(START_GRACE_MS)]);
    return 0;
  } catch (error) {
    report(error);
    return 1;
  } finally {
    await cleanup.run(report);
  }
}
