import { setTimeout as sleep } from 'node:timers/promises';
import type { Bot } from '../../commands/gateway/bot.ts';
import { DEFAULT_PREFIX } from '../../store/keys.ts';
import { listSecrets } from '../settings.ts';
import { UsageError } from '../usage-error.ts';
import { Cleanup } from './cleanup.ts';
import type { Configuration } from './configuration/configuration.ts';
import { tuneHeap } from './heap.ts';
import { planMemory } from './memory.ts';
import { logError, logFatal } from './monitoring/errors.ts';
import { serveHealth } from './monitoring/health-server.ts';
import { createLog, type Log } from './monitoring/log.ts';
import { Metrics } from './monitoring/metrics.ts';
import { checkNodes } from './redis-checks.ts';
import { type BotSettings, type Service, startService } from './service.ts';
import { waitForShutdown } from './signals.ts';

/** With `auto`, the token decides. */
export type ServeMode = 'run' | 'playground' | 'auto';

const START_GRACE_MS = 2000;

async function startRealBot(settings: BotSettings, log: Log, cleanup: Cleanup): Promise<Bot> {
  const { token } = settings;
  if (!token)
    throw new UsageError(
      'DISCORD_TOKEN is not set. Put it in .env, or try the playground, which needs none.',
    );
  const metrics = new Metrics();
  let bot: Service | undefined;
  await serveHealth(settings, { metrics, status: () => bot?.status() }, log, cleanup);
  bot = await startService({ ...settings, token, prefix: DEFAULT_PREFIX, metrics }, log, cleanup);
  // An unreachable node has been logged already.
  const diagnoses = settings.redisUrl ? await checkNodes(bot.connection).catch(() => []) : [];
  for (const { status, message, fix } of diagnoses)
    if (status !== 'ok') log.warn(`Redis: ${message} ${fix}`, { event: 'redis' });
  const { links, name } = bot;
  if (links) {
    log.info(`Invite the bot to a server: ${links.invite}`);
    log.info(
      links.install
        ? `Or add it to your own account, to play anywhere: ${links.install}`
        : 'To let people add the bot to their own accounts, tick User Install under Installation in the developer portal, and restart.',
    );
  }
  log.info(`Ready as ${name}. Type /sokoban start in Discord.`, {
    event: 'ready',
    shards: [...bot.shards().keys()].join(),
  });
  return bot;
}

async function startBot(mode: ServeMode, settings: BotSettings, log: Log, cleanup: Cleanup): Promise<Bot> {
  if (mode === 'run' || (mode === 'auto' && settings.token)) return startRealBot(settings, log, cleanup);
  if (mode === 'auto')
    log.info(
      'DISCORD_TOKEN is not set, so this is the playground: the real bot, on a local stand-in for Discord.',
    );
  // Loaded on demand: a real bot needs neither the stand-in nor the page's bundler.
  return (await import('./playground.ts')).startPlayground(settings, log, cleanup);
}

/** Runs until a signal or a fatal error, and returns the exit code. */
export async function serve(
  mode: ServeMode,
  configuration: Configuration,
  { json }: { json?: boolean },
): Promise<number> {
  const shutdown = waitForShutdown();
  const secrets = 'settings' in configuration ? listSecrets(configuration.settings) : [];
  const log = createLog(secrets, json || configuration.isJson);
  for (const line of configuration.warnings) log.warn(line);
  const cleanup = new Cleanup();
  try {
    if ('problem' in configuration) throw new UsageError(configuration.problem);
    const settings = { ...configuration.settings, packs: configuration.packs };
    // discord.js would read this itself, and would take an empty value as 0.
    delete process.env.SHARD_COUNT;
    const starting = startBot(mode, settings, log, cleanup);
    await Promise.race([
      shutdown,
      starting.then((bot) => {
        tuneHeap(planMemory(settings).megabytes);
        return bot.disconnected;
      }),
    ]);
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
