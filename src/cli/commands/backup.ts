import { existsSync, mkdirSync } from 'node:fs';
import { restoreSnapshot, saveSnapshot } from '../../store/private-server/snapshot.ts';
import { UsageError } from '../server/log.ts';
import { privateRedisFolder } from '../server/redis.ts';
import { loadEnvironment, parseSettings, type Settings } from '../settings.ts';

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder.',
  EISDIR: 'it is a folder.',
  EACCES: 'permission was denied.',
  EEXIST: 'it exists already.',
  ENOSPC: 'the disk is full.',
};

function failing(deed: string): (error: NodeJS.ErrnoException) => never {
  return ({ code = '', message }) => {
    throw new UsageError(`Cannot ${deed}: ${FILE_FAULTS[code] ?? message}`);
  };
}

function settingsOfPrivateRedis(): Settings {
  const settings = parseSettings(loadEnvironment('.env', process.env, console.error));
  if (settings.redisUrl)
    throw new UsageError(
      'REDIS_URL is set, and this command is for the private Redis. For your own, use redis-cli --rdb, as docs/operators/operating.md shows.',
    );
  return settings;
}

export async function backup(file: string): Promise<number> {
  const folder = privateRedisFolder(settingsOfPrivateRedis());
  if (!existsSync(folder)) throw new UsageError(`There is no data in ${folder} (DATA_DIR) to back up.`);
  const keys = await saveSnapshot(folder, file, console.error).catch(failing(`back up to ${file}`));
  console.log(`Backed up ${keys} keys to ${file}.`);
  return 0;
}

export async function restore(file: string): Promise<number> {
  const settings = settingsOfPrivateRedis();
  const folder = privateRedisFolder(settings);
  mkdirSync(settings.dataDir, { recursive: true });
  const { keys, keptIn } = await restoreSnapshot(folder, file, console.error).catch(
    failing(`restore ${file}`),
  );
  console.log(`Restored ${keys} keys into ${folder}.`);
  if (keptIn) console.log(`What it held before is in ${keptIn}. Delete that once you are sure.`);
  return 0;
}
