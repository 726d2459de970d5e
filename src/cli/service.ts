import { join } from 'node:path';
import { type Bot, startBot } from '../commands/bot.ts';
import { downloader } from '../commands/download.ts';
import { DEFAULT_RANDOM_STOCK } from '../game/dealer.ts';
import { loadCatalogue } from '../game/pack-files.ts';
import { DEFAULT_PAR_SECONDS, Pars } from '../game/pars.ts';
import { DEFAULT_IMPORT_SECONDS } from '../game/proving.ts';
import { eraseExpired, noteMembership, reconcile } from '../game/retention.ts';
import { DEFAULT_SERVER_LEVELS } from '../game/server-packs.ts';
import { Sokoban } from '../game/sokoban.ts';
import { upgradeStore } from '../game/upgrade.ts';
import { type Address, Database } from '../store/database.ts';
import { PrivateServer } from '../store/private-server/private-server.ts';
import { createStore } from '../store/store.ts';
import { Pool } from '../workers/pool.ts';
import { Chores } from './chores.ts';
import type { Cleanup } from './cleanup.ts';
import { faultReporter } from './faults.ts';
import type { Log } from './log.ts';
import type { Settings } from './settings.ts';

const RETENTION_MS = 60 * 60_000;

export interface ServiceOptions extends Omit<Settings, 'port'> {
  readonly token: string;
  /** Begins every Redis key. */
  readonly prefix: string;
  readonly now?: () => number;
}

export interface Service extends Bot {
  readonly chores: Chores;
}

async function redisAddress(
  { redisUrl, dataDir }: ServiceOptions,
  log: Log,
  cleanup: Cleanup,
): Promise<Address> {
  if (redisUrl) return { url: redisUrl };
  const folder = join(dataDir, 'redis');
  const server = await PrivateServer.start(folder, log.info);
  cleanup.add(() => server.stop());
  log.info(`Games are kept by a private Redis in ${folder}.`);
  return { socket: server.socket };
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
    now = Date.now,
  } = options;
  const reportFault = faultReporter(log);

  const catalogue = loadCatalogue(levelPaths, log.warn);
  log.info(`Levels: ${catalogue.packs.map(({ name, levels }) => `${name} (${levels.length})`).join(', ')}.`);

  const database = await Database.open(await redisAddress(options, log, cleanup), prefix, log.warn);
  cleanup.add(() => database.close());
  const store = createStore(database);
  await store.outbox.recover(now());

  const pool = new Pool(solverThreads);
  const pars = new Pars(store, catalogue, pool, { seconds: parSeconds, warn: log.warn, reportFault });
  await pars.load(catalogue.levels);
  if (store.upgrade.isDue) {
    log.info('Upgrading the stored data. If this is interrupted, it begins again at the next start.');
    await upgradeStore(store, catalogue, now());
  }

  const sokoban = new Sokoban(store, catalogue, pool, pars, {
    randomStock,
    serverLevels,
    importSeconds,
    reportFault,
  });
  const bot = await startBot({
    token,
    apiUrl,
    now,
    reportFault,
    sokoban,
    download: downloader(apiUrl),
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
    await reconcile(store, bot.roster, now());
    await eraseExpired(store, bot.roster, now(), { signal, reportFault });
    // The files of an operator's own Redis are the operator's to look after.
    if (!options.redisUrl) await store.retention.rewriteIfNeeded();
  };
  const chores = new Chores(
    [
      { run: () => store.outbox.recover(now()) },
      { run: (signal) => sokoban.postDailies(now, bot.poster, signal) },
      { run: expire, everyMs: RETENTION_MS },
    ],
    now,
    reportFault,
  );
  cleanup.add(() => chores.stop());
  return { ...bot, chores };
}
