import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from '../../commands/gateway/bot.ts';
import { DEFAULT_PREFIX } from '../../store/keys.ts';
import { listSecrets, loadEnvironment, parseLogFormat, parseSettings, type Settings } from '../settings.ts';
import { Cleanup } from './cleanup.ts';
import { logError, logFatal } from './errors.ts';
import { serveHealth } from './health-server.ts';
import { createLog, type Log, type ProgramLog, UsageError } from './log.ts';
import { Metrics } from './metrics.ts';
import { checkNodes } from './redis-checks.ts';
import { type Service, startService } from './service.ts';
import { waitForShutdown } from './signals.ts';

const START_GRACE_MS = 2000;

async function warnOfRisks({ connection }: Service, log: Log): Promise<void> {
  // A node that is out of reach has been logged already.
  for (const { status, message, mend } of await checkNodes(connection).catch(() => []))
    if (status !== 'ok') log.warn(`Redis: ${message} ${mend}`, { event: 'redis' });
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
  if (settings.redisUrl) await warnOfRisks(bot, log);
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

/** Loaded on demand: a real bot has no use for the stand-in, or for the bundler of its page. */
async function loadPlayground(settings: Settings, log: Log, cleanup: Cleanup): Promise<Bot> {
  return (await import('./playground.ts')).startPlayground(settings, log, cleanup);
}

/** Runs until a signal or a fatal fault, and gives the exit code. With no mode, the token decides. */
export async function serve(
  mode: 'run' | 'playground' | undefined,
  { json }: { json?: boolean },
): Promise<number> {
  const remarks: string[] = [];
  const environment = loadEnvironment('.env', process.env, (line) => remarks.push(line));
  const format = json ? 'json' : parseLogFormat(environment);
  const earlyLog = createLog([], format);
  for (const line of remarks) earlyLog.warn(line);
  try {
    const settings = parseSettings(environment);
    return await runUntilStopped(mode, settings, createLog(listSecrets(settings), format));
  } catch (error) {
    logFatal(earlyLog, error);
    return 1;
  }
}

async function runUntilStopped(
  mode: 'run' | 'playground' | undefined,
  settings: Settings,
  log: ProgramLog,
): Promise<number> {
  // discord.js would read this itself, and takes an empty one for 0.
  delete process.env.SHARD_COUNT;
  const cleanup = new Cleanup();
  const report = (error: unknown): void => void logError(log, error);
  const ended = waitForShutdown();

  if (!mode && !settings.token) {
    log.info(
      'DISCORD_TOKEN is not set, so this is the playground: the real bot, on a local stand-in for Discord.',
    );
  }
  const isReal = mode ? mode === 'run' : settings.token !== undefined;
  try {
    const starting = (isReal ? startRealBot : loadPlayground)(settings, log, cleanup);
    await Promise.race([ended, starting.then((bot) => bot.disconnected)]);
    // A Redis that is just coming up can be stopped only once it is up.
    await Promise.race([starting, sleep(START_GRACE_MS)]);
    return 0;
  } catch (error) {
    logFatal(log, error);
    return 1;
  } finally {
    await cleanup.run(report);
  }
}
