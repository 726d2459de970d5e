import { type Bot, startBot } from '../../commands/gateway/bot.ts';
import { createDownloader } from '../../commands/packs/download.ts';
import type { ErrorDetails } from '../../commands/routing/observer.ts';
import { DEFAULT_USER_RATE } from '../../commands/routing/rate-limit/user-limit.ts';
import { DEFAULT_RANDOM_STOCK } from '../../game/dealer.ts';
import { loadCatalogue } from '../../game/pack-files.ts';
import { DEFAULT_PAR_SECONDS, Pars } from '../../game/pars.ts';
import { DEFAULT_IMPORT_SECONDS } from '../../game/proving.ts';
import { eraseExpired, noteMembership, reconcile } from '../../game/retention.ts';
import { DEFAULT_SERVER_LEVELS } from '../../game/server-packs.ts';
import { Sokoban } from '../../game/sokoban.ts';
import { upgradeStore } from '../../game/upgrade.ts';
import { Connection, LONG_PATIENCE_MS } from '../../store/connection.ts';
import { Database } from '../../store/database.ts';
import { Keys } from '../../store/keys.ts';
import { createStore } from '../../store/store.ts';
import { Pool } from '../../workers/pool.ts';
import { privateRedisFolder, type Settings } from '../settings.ts';
import type { Cleanup } from './cleanup.ts';
import { logError, throttleWarnings } from './errors.ts';
import type { Log } from './log.ts';
import { Metrics, type ServiceStatus } from './metrics.ts';
import { resolveRedisAddress } from './redis.ts';
import { Scheduler } from './scheduler.ts';

const RETENTION_MS = 60 * 60_000;

export interface ServiceOptions extends Omit<Settings, 'port'> {
  readonly token: string;
  /** Begins every Redis key. */
  readonly prefix: string;
  readonly now?: () => number;
  /** How long a player's request waits for one Redis command. */
  readonly redisTimeoutMs?: number;
  readonly metrics?: Metrics;
}

export interface Service extends Bot {
  readonly scheduler: Scheduler;
  readonly connection: Connection;
  status(): ServiceStatus;
}

/** Wires levels, Redis, the solver and Discord into a running bot. The playground starts its bot here too. */
export async function startService(options: ServiceOptions, log: Log, cleanup: Cleanup): Promise<Service> {
  const {
    token,
    apiUrl,
    levelPaths,
    prefix,
    solverThreads,
    parSeconds = DEFAULT_PAR_SECONDS,
    randomStock = DEFAULT_RANDOM_STOCK,
    serverLevels = DEFAULT_SERVER_LEVELS,
    importSeconds = DEFAULT_IMPORT_SECONDS,
    userRate = DEFAULT_USER_RATE,
    now = Date.now,
    metrics = new Metrics(),
  } = options;
  const quiet = throttleWarnings(log);
  const reportFault = (error: unknown, details?: ErrorDetails): void =>
    metrics.countError(logError(quiet, error, details));

  const catalogue = loadCatalogue(levelPaths, log.warn);
  log.info(`Levels: ${catalogue.packs.map(({ name, levels }) => `${name} (${levels.length})`).join(', ')}.`);

  const address = await resolveRedisAddress(options, log.info, cleanup);
  if ('socket' in address) log.info(`Games are kept by a private Redis in ${privateRedisFolder(options)}.`);
  const connection: Connection = await Connection.open(address, new Keys(prefix), {
    changed: (line) => log.warn(line, { event: 'redis' }),
    emptied: () => {
      log.warn(
        `The data has gone from ${connection.name}. Restore a backup; sokoban-bot doctor checks that it persists.`,
        { event: 'redis' },
      );
      store.upgrade.stampEmptied().catch(reportFault);
    },
    damaged: (key) => quiet.warn(`Passing over a damaged record in ${key}.`, { event: 'damaged' }),
  });
  cleanup.add(() => connection.close());
  // Start-up and scheduled tasks keep no player waiting, and so can wait longer for Redis.
  const store = createStore(new Database(connection, LONG_PATIENCE_MS));
  const playersStore = createStore(new Database(connection, options.redisTimeoutMs));
  await store.upgrade.stamp();
  connection.watch.expectFormat();
  await store.outbox.recover(now());

  const pool = new Pool(solverThreads);
  const pars = new Pars(playersStore, catalogue, pool, { seconds: parSeconds, warn: log.warn, reportFault });
  await pars.load(catalogue.levels);
  if (store.upgrade.isDue) {
    log.info('Upgrading the stored data. If this is interrupted, it begins again at the next start.');
    await upgradeStore(store, catalogue, now());
  }

  const sokoban = new Sokoban(playersStore, catalogue, pool, pars, {
    randomStock,
    serverLevels,
    importSeconds,
    reportFault,
  });
  const bot = await startBot({
    token,
    apiUrl,
    sharding: { ids: options.shards, count: options.shardCount },
    userRate,
    observer: {
      ...metrics.observer,
      shardChanged: (shard, isUp) =>
        log.info(
          isUp ? `Shard ${shard} is connected again.` : `Shard ${shard} lost the gateway; reconnecting.`,
          { event: 'gateway', shard },
        ),
    },
    now,
    onError: reportFault,
    sokoban,
    download: createDownloader(apiUrl),
    // If this fails, the hourly reconciling makes up for it.
    onMembership: (server, isMember) =>
      void noteMembership(store, server, isMember, now()).catch(reportFault),
  });
  cleanup.add(() => bot.stop());
  // The pool closes before the bot does, so that whoever waits for a hint is still told.
  cleanup.add(() => pool.close());
  pool.start();
  void sokoban.restock();
  void pars.sweep();

  const expire = async (signal: AbortSignal): Promise<void> => {
    await reconcile(store, bot.guilds, now());
    await eraseExpired(store, bot.guilds, now(), { signal, reportFault });
    // The files of an operator's own Redis are the operator's to look after.
    if ('socket' in address) await store.retention.rewriteIfNeeded();
  };
  const scheduler = new Scheduler(
    [
      { run: () => store.outbox.recover(now()) },
      {
        run: (signal) => sokoban.postDailies(store, { now, poster: bot.poster, roster: bot.guilds, signal }),
      },
      { run: expire, everyMs: RETENTION_MS },
    ],
    now,
    reportFault,
  );
  cleanup.add(() => scheduler.stop());
  const status = (): ServiceStatus => ({
    shards: bot.shards(),
    servers: bot.guilds.servers.size,
    redis: connection.watch.outage ?? 'ok',
    redisCommands: connection.sent,
    jobs: pool.load,
  });
  return { ...bot, scheduler, connection, status };
}
