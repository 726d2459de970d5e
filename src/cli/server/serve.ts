import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from '../../commands/gateway/bot.ts';
import { DEFAULT_PREFIX } from '../../store/keys.ts';
import { loadEnvironment } from '../env-file.ts';
import { listSecrets, parseSettings, type Settings } from '../settings.ts';
import { UsageError } from '../usage-error.ts';
import { Cleanup } from './cleanup.ts';
import { logError, logFatal } from './errors.ts';
import { serveHealth } from './health-server.ts';
import { createLog, type Log, type ProgramLog } from './log.ts';
import { Metrics } from './metrics.ts';
import { checkNodes } from './redis-checks.ts';
import { type Service, startService } from './service.ts';
import { waitForShutdown } from './signals.ts';

/** With `auto`, the token decides. */
export type ServeMode = 'run' | 'playground' | 'auto';

const START_GRACE_MS = 2000;

async function warnAboutRedis({ connection }: Service, log: Log): Promise<void> {
  // An unreachable node has been logged already.
  for (const { status, message, fix } of await checkNodes(connection).catch(() => []))
    if (status !== 'ok') log.warn(`Redis: ${message} ${fix}`, { event: 'redis' });
}

async function startRealBot(settings: Settings, log: Log, cleanup: Cleanup): Promise<Bot> {
  const { token } = settings;
  if (!token)
    throw new UsageError(
      'DISCORD_TOKEN is not set. Put it in .env, or try the playground, which needs none.',
    );
  const metrics = new Metrics();
  let bot: Service | undefined;
  await serveHealth(settings, { metrics, status: () => bot?.status() }, log, cleanup);
  bot = await startService({ ...settings, token, prefix: DEFAULT_PREFIX, metrics }, log, cleanup);
  if (settings.redisUrl) await warnAboutRedis(bot, log);
  const { links, name } = bot;
  if (links) {
    log.info(`Invite the bot to a server: ${links.invite}`);
    log.info(
      links.install
        ? `Or add it to your own account, to play anywhere: ${links.install}`
        : 'Discord refused the commands for user installs. To allow those, tick User Install under Installation in the developer portal, and restart.',
    );
  }
  log.info(`Ready as ${name}. Type /sokoban start in Discord.`, {
    event: 'ready',
    shards: [...bot.shards().keys()].join(),
  });
  return bot;
}

/** Loaded on demand: a real bot needs neither the stand-in nor the page's bundler. */
async function loadPlayground(settings: Settings, log: Log, cleanup: Cleanup): Promise<Bot> {
  return (await import('./playground.ts')).startPlayground(settings, log, cleanup);
}

/** Runs until a signal or a fatal error, and returns the exit code. */
export async function serve(mode: ServeMode, { json }: { json?: boolean }): Promise<number> {
  const warnings: string[] = [];
  const environment = loadEnvironment('.env', process.env, (line) => warnings.push(line));
  // Read before the settings are checked, so that their errors are logged in this format too.
  const isJson = json || environment.LOG_FORMAT?.trim().toLowerCase() === 'json';
  const earlyLog = createLog([], isJson);
  for (const line of warnings) earlyLog.warn(line);
  try {
    const settings = parseSettings(environment);
    return await runUntilStopped(mode, settings, createLog(listSecrets(settings), isJson));
  } catch (error) {
    logFatal(earlyLog, error);
    return 1;
  }
}

async function runUntilStopped(mode: ServeMode, settings: Settings, log: ProgramLog): Promise<number> {
  // discord.js would read this itself, and would take an empty value as 0.
  delete process.env.SHARD_COUNT;
  const cleanup = new Cleanup();
  const shutdown = waitForShutdown();

  const isReal = mode === 'auto' ? settings.token !== undefined : mode === 'run';
  if (mode === 'auto' && !isReal)
    log.info(
      'DISCORD_TOKEN is not set, so this is the playground: the real bot, on a local stand-in for Discord.',
    );
  try {
    const starting = (isReal ? startRealBot : loadPlayground)(settings, log, cleanup);
    await Promise.race([shutdown, starting.then((bot) => bot.disconnected)]);
    // A private Redis that is still starting cannot be stopped until it is up.
    await Promise.race([starting, sleep(START_GRACE_MS)]);
    return 0;
  } catch (error) {
    logFatal(log, error);
    return 1;
  } finally {
    await cleanup.run((error) => logError(log, error));
  }
}
