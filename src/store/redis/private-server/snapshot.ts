// Backups of the private Redis. A backup is Redis's own snapshot file, and so of one instant.
import { constants, existsSync } from 'node:fs';
import { chmod, copyFile, mkdtemp, open, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { StoreSetupError } from '../../errors.ts';
import { createKeys, DEFAULT_PREFIX } from '../../keys.ts';
import { Connection } from '../connection.ts';
import { PrivateServer } from './private-server.ts';

const SNAPSHOT = 'dump.rdb';
/** A server with an append-only file ignores a snapshot beside it, but reads one that has this name. */
const APPEND_ONLY_FILE = 'appendonly.aof';
const POLL_MS = 50;

type Report = (line: string) => void;

async function snapshot(redis: Redis): Promise<void> {
  const state = (): Promise<string> => redis.info('persistence');
  const isBusy = (info: string): boolean => /^(rdb_bgsave|aof_rewrite)_in_progress:1/m.test(info);
  while (isBusy(await state())) await sleep(POLL_MS);
  await redis.bgsave();
  while (isBusy(await state())) await sleep(POLL_MS);
  if (!(await state()).includes('rdb_last_bgsave_status:ok'))
    throw new StoreSetupError('Redis could not write its snapshot. Is the disk of DATA_DIR full?');
}

/** Writes a new file, and gives the number of keys. */
export async function saveSnapshot(folder: string, file: string, report: Report): Promise<number> {
  const server = await PrivateServer.start(folder, report);
  // A failure shows as a rejection below.
  const redis = new Redis({ path: server.socket, retryStrategy: null }).on('error', () => {});
  const written = join(folder, SNAPSHOT);
  try {
    await snapshot(redis);
    await chmod(written, 0o600);
    await copyFile(written, file, constants.COPYFILE_EXCL);
    return await redis.dbsize();
  } finally {
    // What is erased later must not live on in it.
    await rm(written, { force: true });
    redis.disconnect();
    await server.stop();
  }
}

async function checkSignature(file: string): Promise<void> {
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(6)).finally(() => handle.close());
  if (!/^(REDIS|VALKEY)/.test(buffer.toString('latin1')))
    throw new StoreSetupError('it is no snapshot of Redis. If it is compressed, unpack it first.');
}

/** Starts a server on the folder, which shows that its data can be read, and gives the number of keys. */
async function tryOut(folder: string, report: Report): Promise<number> {
  const server = await PrivateServer.start(folder, report).catch((error: Error) => {
    throw error.message.includes('did not start')
      ? new StoreSetupError('Redis cannot load it. It is cut short or damaged, or a newer Redis wrote it.')
      : error;
  });
  try {
    const listener = { changed: report, damaged: report };
    const connection = await Connection.open({ socket: server.socket }, createKeys(DEFAULT_PREFIX), listener);
    const keys = await connection.client.dbsize().finally(() => connection.close());
    if (connection.format === undefined) throw new StoreSetupError("it holds none of this bot's data.");
    return keys;
  } finally {
    await server.stop();
  }
}

/** The folder is replaced only once the snapshot has loaded. What it held is moved to `keptIn`. */
export async function restoreSnapshot(
  folder: string,
  file: string,
  report: Report,
): Promise<{ keys: number; keptIn: string | undefined }> {
  await checkSignature(file);
  const trial = await mkdtemp(`${folder}-restoring-`);
  try {
    await copyFile(file, join(trial, APPEND_ONLY_FILE));
    await chmod(join(trial, APPEND_ONLY_FILE), 0o600);
    const keys = await tryOut(trial, report);
    if (await PrivateServer.isRunningIn(folder))
      throw new StoreSetupError(
        'the private Redis is running. Stop the bot first; if the bot was killed, start it and stop it.',
      );
    const keptIn = existsSync(folder)
      ? `${folder}-before-${new Date().toISOString().replace(/\D/g, '').slice(0, 17)}`
      : undefined;
    if (keptIn) await rename(folder, keptIn);
    await rename(trial, folder);
    return { keys, keptIn };
  } finally {
    await rm(trial, { recursive: true, force: true });
  }
}
