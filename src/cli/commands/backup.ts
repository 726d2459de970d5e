import { existsSync, mkdirSync } from 'node:fs';
import { Command } from '@commander-js/extra-typings';
import { loadEnvironment } from '../env-file.ts';
import { parseSettings, privateRedisFolder, type Settings } from '../settings.ts';
import { UsageError } from '../usage-error.ts';
import { FILE_ERRORS } from './output.ts';

const failedTo =
  (action: string) =>
  ({ code = '', message }: NodeJS.ErrnoException): never => {
    const reason = FILE_ERRORS[code];
    throw new UsageError(`Cannot ${action}: ${reason ? `${reason}.` : message}`);
  };

function loadSettings(): Settings {
  const settings = parseSettings(loadEnvironment('.env', process.env, console.error));
  if (settings.redisUrl)
    throw new UsageError(
      'REDIS_URL is set, and this command is for the private Redis. For your own, use redis-cli --rdb, as docs/operators/operating.md shows.',
    );
  return settings;
}

export const backup = new Command('backup')
  .description('copy all that the private Redis holds to a new file, while the bot runs or not')
  .argument('<FILE>')
  .action(async (file) => {
    const { saveSnapshot } = await import('../../store/redis/private-server/snapshot.ts');
    const folder = privateRedisFolder(loadSettings());
    if (!existsSync(folder)) throw new UsageError(`There is no data in ${folder} (DATA_DIR) to back up.`);
    const keys = await saveSnapshot(folder, file, console.error).catch(failedTo(`back up to ${file}`));
    console.log(`Backed up ${keys} keys to ${file}.`);
  });

export const restore = new Command('restore')
  .description("put a backup in the place of the private Redis's data, which is kept beside it")
  .argument('<FILE>')
  .action(async (file) => {
    const { restoreSnapshot } = await import('../../store/redis/private-server/snapshot.ts');
    const settings = loadSettings();
    const folder = privateRedisFolder(settings);
    mkdirSync(settings.dataDir, { recursive: true });
    const { keys, keptIn } = await restoreSnapshot(folder, file, console.error).catch(
      failedTo(`restore ${file}`),
    );
    console.log(`Restored ${keys} keys into ${folder}.`);
    if (keptIn) console.log(`What it held before is in ${keptIn}. Delete that once you are sure.`);
  });
