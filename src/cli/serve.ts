import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from '../commands/bot.ts';
import { DEFAULT_PREFIX } from '../store/keys.ts';
import { Cleanup } from './cleanup.ts';
import { describeFault } from './faults.ts';
import { createLog, type Log, UsageError } from './log.ts';
import { startService } from './service.ts';
import { readEnvironment, readSettings, type Settings, secretsOf } from './settings.ts';
import { untilToldToStop } from './signals.ts';

const START_GRACE_MS = 2000;

async function startRealBot(settings: Settings, log: Log, cleanup: Cleanup): Promise<Bot> {
  const { token } = settings;
  if (!token)
    throw new UsageError(
      'DISCORD_TOKEN is not set. Put it in .env, or try the playground, which needs none.',
    );
  const bot = await startService({ ...settings, token, prefix: DEFAULT_PREFIX }, log, cleanup);
  log.info(`Invite the bot to a server: ${bot.inviteUrl}`);
  log.info(
    bot.installUrl
      ? `Or add it to your own account, to play anywhere: ${bot.installUrl}`
      : 'Discord refused the commands for user installs. To allow those, tick User Install under Installation in the developer portal, and restart.',
  );
  log.info(`Ready as ${bot.name}. Type /sokoban start in Discord.`);
  return bot;
}

/** Loaded on demand: a real bot has no use for the stand-in, or for the bundler of its page. */
async function loadPlayground(settings: Settings, log: Log, cleanup: Cleanup): Promise<Bot> {
  return (await import('./playground.ts')).startPlayground(settings, log, cleanup);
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
    const starting = (isReal ? startRealBot : loadPlayground)(settings, log, cleanup);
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
