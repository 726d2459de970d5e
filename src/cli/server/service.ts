import { fetchApplication } from '../../commands/gateway/application.ts';
import { type Bot, startBot } from '../../commands/gateway/bot.ts';
import { LoginError } from '../../commands/gateway/login.ts';
import { createDownloader } from '../../commands/packs/download.ts';
import type { ErrorDetails } from '../../commands/routing/observer.ts';
import { DEFAULT_USER_RATE } from '../../commands/routing/rate-limit/user-limit.ts';
import { LANGUAGES } from '../../commands/ui/text.ts';
import { postDaily, updateSolvers } from '../../game/daily/posts.ts';
import { prepareDailies } from '../../game/daily/puzzles.ts';
import { advanceEvent } from '../../game/events/posts.ts';
import { Catalogue } from '../../game/levels/catalogue.ts';
import type { Pack } from '../../game/levels/pack.ts';
import { runDueTasks, type TaskRunners } from '../../game/posts/schedule.ts';
import { eraseExpired, recordMembership, syncMembership } from '../../game/privacy/retention.ts';
import { createServices } from '../../game/services.ts';
import { needsUpgrade, upgradeStore } from '../../game/upgrade.ts';
import { canvasError } from '../../render/canvas.ts';
import { resizeBandCache } from '../../render/raster/bands.ts';
import { claimData } from '../../store/accounts/application.ts';
import { createKeys } from '../../store/keys.ts';
import { Connection, LONG_TIMEOUT_MS } from '../../store/redis/connection.ts';
import { Database } from '../../store/redis/database.ts';
import { createStore } from '../../store/store.ts';
import { stampFormat } from '../../store/upgrade/stamp.ts';
import { Pool } from '../../workers/pool.ts';
import { privateRedisFolder, type Settings } from '../settings.ts';
import type { Cleanup } from './cleanup.ts';
import { planMemory } from './memory.ts';
import { logError, throttleWarnings } from './monitoring/errors.ts';
import type { Log } from './monitoring/log.ts';
import { Metrics, type ServiceStatus } from './monitoring/metrics.ts';
import { resolveRedisAddress } from './redis.ts';
import { Scheduler } from './scheduler.ts';

const HOUR_MS = 60 * 60_000;

export interface BotSettings extends Settings {
  /** The packs of `levelPaths`, after the built-in ones, if they have been read already. */
  readonly packs?: readonly Pack[];
}

export interface ServiceOptions extends Omit<BotSettings, 'port'> {
  readonly token: string;
  /** Begins every Redis key. */
  readonly prefix: string;
  readonly now?: () => number;
  /** How long a player's request waits for one Redis command. */
  readonly redisTimeoutMs?: number;
  /** The least time between two edits of a race's public message. */
  readonly raceEditMs?: number;
  readonly metrics?: Metrics;
  /** Whether a daily puzzle is made only when it is asked for, and not ahead of time. */
  readonly skipsDailies?: boolean;
}

export interface Service extends Bot {
  readonly scheduler: Scheduler;
  readonly connection: Connection;
  status(): Promise<ServiceStatus>;
}

/** Wires levels, Redis, the solver and Discord into a running bot. The playground starts its bot here too. */
export async function startService(options: ServiceOptions, log: Log, cleanup: Cleanup): Promise<Service> {
  const {
    token,
    apiUrl,
    levelPaths,
    prefix,
    userRate = DEFAULT_USER_RATE,
    now = Date.now,
    metrics = new Metrics(),
  } = options;
  const quiet = throttleWarnings(log);
  const onError = (error: unknown, details?: ErrorDetails): void =>
    metrics.countError(logError(quiet, error, details));

  if (canvasError)
    log.warn(`${canvasError} Boards are drawn in emoji. sokoban-bot doctor says how to fix it.`);
  const translations = LANGUAGES.map(({ levelText }) => levelText);
  const packs =
    options.packs ?? (await import('../../game/levels/pack-files.ts')).loadPacks(levelPaths, log.warn);
  const catalogue = new Catalogue(packs, translations);
  log.info(`Levels: ${catalogue.packs.map(({ name, levels }) => `${name} (${levels.length})`).join(', ')}.`);

  const address = await resolveRedisAddress(options, log.info, cleanup);
  if ('socket' in address) log.info(`Games are kept by a private Redis in ${privateRedisFolder(options)}.`);
  const connection: Connection = await Connection.open(address, createKeys(prefix), {
    changed: (line) => log.warn(line, { event: 'redis' }),
    emptied: () => {
      log.warn(
        `The data has gone from ${connection.name}. Restore a backup; sokoban-bot doctor checks that it persists.`,
        { event: 'redis' },
      );
      stampFormat(store.db).catch(onError);
      claimData(store.db, application.id).catch(onError);
    },
    damaged: (key) => quiet.warn(`Passing over a damaged record in ${key}.`, { event: 'damaged' }),
  });
  cleanup.add(() => connection.close());
  // Start-up and scheduled tasks keep no player waiting, and so can wait longer for Redis.
  const store = createStore(new Database(connection, LONG_TIMEOUT_MS));
  const application = await fetchApplication(token, apiUrl);
  for (const { isFatal, message, fix } of application.problems) {
    if (isFatal) throw new LoginError(`${message} ${fix}`);
    log.warn(`${message} ${fix}`);
  }
  await claimData(store.db, application.id, options.previousApplication);
  if (connection.format === undefined) await stampFormat(store.db);
  connection.monitor.hadFormat = true;

  const { threads, searchBytes, packCacheBytes, pictureCacheBytes } = planMemory(options);
  resizeBandCache(pictureCacheBytes);
  const pool = new Pool(threads, searchBytes);
  const { parSeconds = 20, randomStock = 10, serverLevels = 10_000, importSeconds = 5 } = options;
  const services = createServices({
    store: createStore(new Database(connection, options.redisTimeoutMs)),
    catalogue,
    pool,
    config: { parSeconds, randomStock, serverLevels, importSeconds, packCacheBytes },
    onErased: (line) => log.info(line, { event: 'erased' }),
    warn: log.warn,
    onError,
  });
  const background = { ...services, store };
  await services.pars.loadAll();
  if (needsUpgrade(store.db)) {
    log.info('Upgrading the stored data. If this is interrupted, it begins again at the next start.');
    await upgradeStore(store.db, catalogue, now());
  }

  const bot = await startBot({
    token,
    apiUrl,
    application,
    sharding: { ids: options.shards, count: options.shardCount },
    userRate,
    raceEditMs: options.raceEditMs,
    observer: {
      ...metrics.observer,
      shardChanged: (shard, isUp) =>
        log.info(
          isUp ? `Shard ${shard} is connected again.` : `Shard ${shard} lost the gateway; reconnecting.`,
          { event: 'gateway', shard },
        ),
    },
    now,
    onError,
    services,
    download: createDownloader(apiUrl),
    // If this fails, the hourly syncMembership makes up for it.
    onMembership: (server, isMember) => void recordMembership(store, server, isMember, now()).catch(onError),
  });
  cleanup.add(() => bot.stop());
  // The pool closes before the bot does, so that whoever waits for a hint is still told.
  cleanup.add(() => pool.close());
  // Unless the operator asks for a stock, the rest of it waits until somebody plays a random level.
  void services.randomLevels.refill(options.randomStock ?? 1);
  void services.pars.searchAll();

  const expire = async (signal: AbortSignal): Promise<void> => {
    await syncMembership(store, bot.guilds, now());
    await eraseExpired(background, bot.guilds, now(), signal);
    // The files of an operator's own Redis are the operator's to look after.
    if ('socket' in address) await store.retention.rewriteIfNeeded();
  };
  const { posters } = bot;
  const runners: TaskRunners = {
    daily: ({ scope }, at) => postDaily(background, posters.daily, scope, at),
    solvers: ({ scope }, at) => updateSolvers(background, posters.daily, scope, at),
    event: ({ scope }, at) => advanceEvent(background, posters, scope, at),
    // It stays due until the updater has shown the race's end.
    race: async ({ scope, id = '' }, at) => {
      bot.raceUpdater.follow(scope, id);
      return at;
    },
  };
  const scheduler = new Scheduler(
    [
      { run: () => store.outbox.recover(now(), onError) },
      { run: (signal) => runDueTasks(background, { now, runners, guilds: bot.guilds, signal }) },
      { run: expire, everyMs: HOUR_MS },
      ...(options.skipsDailies ? [] : [{ run: () => prepareDailies(background, now()), everyMs: HOUR_MS }]),
    ],
    { now, onError, isIdle: bot.isIdle },
  );
  cleanup.add(() => scheduler.stop());
  const status = async (): Promise<ServiceStatus> => {
    await connection.monitor.refresh();
    return {
      shards: bot.shards(),
      servers: bot.guilds.servers.size,
      redis: connection.monitor.outage ?? 'ok',
      redisCommands: connection.sent,
      jobs: pool.load,
    };
  };
  return { ...bot, scheduler, connection, status };
}
