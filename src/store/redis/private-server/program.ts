import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { downloadWithApt } from '../../apt-download.ts';
import { StoreSetupError } from '../../errors.ts';
import { installLine } from './install-line.ts';

export interface RedisProgram {
  readonly path: string;
  /** What the program needs in its environment. */
  readonly env: Readonly<Record<string, string>>;
}

function works({ path, env }: RedisProgram): boolean {
  return existsSync(path) && spawnSync(path, ['--version'], { env }).status === 0;
}

function onPath(path: string): RedisProgram | undefined {
  const folders = path.split(delimiter).filter(Boolean);
  const env: RedisProgram['env'] = process.env.LD_LIBRARY_PATH
    ? { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH }
    : {};
  return ['redis-server', 'valkey-server']
    .flatMap((name) => folders.map((folder) => ({ path: resolve(folder, name), env })))
    .find(works);
}

function inCache(root: string): RedisProgram | undefined {
  const libraries = ['usr/lib', 'lib']
    .map((folder) => join(root, folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => [folder, ...readdirSync(folder).map((name) => join(folder, name))]);
  const program = { path: join(root, 'usr/bin/redis-server'), env: { LD_LIBRARY_PATH: libraries.join(':') } };
  return works(program) ? program : undefined;
}

/** A Redis server to run: from PATH, else from the cache, else fetched into the cache. */
export async function findRedisProgram(
  report: (line: string) => void,
  env: NodeJS.ProcessEnv = process.env,
): Promise<RedisProgram> {
  const cache = resolve(
    env.XDG_CACHE_HOME || join(homedir(), '.cache'),
    'sokoban-bot',
    `redis-${process.arch}`,
  );
  const found = onPath(env.PATH ?? '') ?? inCache(cache);
  if (found) return found;

  report(`No redis-server or valkey-server on PATH. Fetching this system's own build into ${cache}.`);
  try {
    // A copy that is there and does not run has been outlived by an upgrade of the system.
    if (existsSync(cache) && !inCache(cache)) rmSync(cache, { recursive: true, force: true });
    await downloadWithApt(cache, ['redis-server', 'redis-tools']);
    const fetched = inCache(cache);
    if (!fetched) throw new Error('the downloaded build does not run');
    return fetched;
  } catch (error) {
    const osRelease = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
    throw new StoreSetupError(
      `Redis could not be fetched (${(error as Error).message}). Set REDIS_URL, or install it with: ${installLine(process.platform, osRelease)}`,
    );
  }
}
