import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, existsSync } from 'node:fs';
import { access, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { lock } from 'proper-lockfile';
import { StoreSetupError } from '../../errors.ts';
import { findDiskProblem } from './disk.ts';
import { findRedisProgram } from './program.ts';

const SOCKET = 'redis.sock';
const LOG = 'redis.log';
const MAX_SOCKET_PATH_BYTES = 100;
const KEEPER = 'sokoban-keeper';
const RESTART_PAUSE_MS = 5000;
const LOCK_WAIT_MS = 120_000;
/** Redis logs this and exits when a write fails, as it does over a quota, which free space does not show. */
const WRITE_FAILURE = /(?:Error writing to|Short write while writing to) the AOF file.*/;

/** No TCP port, and every write is on disk before it is answered. Paths are relative to the folder. */
const SETTINGS = {
  port: '0',
  unixsocket: SOCKET,
  unixsocketperm: '700',
  appendonly: 'yes',
  appendfsync: 'always',
  save: '',
  logfile: LOG,
  pidfile: 'redis.pid',
};

const isOnlyKeeper = async (keeper: Redis): Promise<boolean> =>
  String(await keeper.client('LIST')).split(` name=${KEEPER} `).length <= 2;

/**
 * A Redis server of the bot's own, in one folder. Each process that uses it holds a named
 * "keeper" connection: a server left by a crash is adopted, a server that dies is started again,
 * and the last keeper to leave stops it.
 */
export class PrivateServer {
  private keeper: Redis | undefined;
  private revival: Promise<void> | undefined;
  private readonly stopping = new AbortController();

  private constructor(
    private readonly folder: string,
    readonly socket: string,
    private readonly shortcut: string | undefined,
    private readonly report: (line: string) => void,
  ) {}

  private static async at(folder: string, report: (line: string) => void): Promise<PrivateServer> {
    if (Buffer.byteLength(join(folder, SOCKET)) <= MAX_SOCKET_PATH_BYTES)
      return new PrivateServer(folder, join(folder, SOCKET), undefined, report);
    // A socket's path is short by law. The socket stays in the folder, and a link gets us there.
    const shortcut = await mkdtemp('/tmp/sokoban-');
    await symlink(folder, join(shortcut, 'data'));
    return new PrivateServer(folder, join(shortcut, 'data', SOCKET), shortcut, report);
  }

  static async start(path: string, report: (line: string) => void): Promise<PrivateServer> {
    const folder = resolve(path);
    let server: PrivateServer | undefined;
    try {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await access(folder, constants.W_OK);
      server = await PrivateServer.at(folder, report);
      await server.attach();
      return server;
    } catch (error) {
      await server?.stop();
      if (error instanceof StoreSetupError) throw error;
      throw new StoreSetupError(`Cannot keep data in ${folder} (DATA_DIR): ${(error as Error).message}`);
    }
  }

  static async isRunningIn(path: string): Promise<boolean> {
    const server = await PrivateServer.at(resolve(path), () => {});
    const redis = await server.connect();
    redis?.disconnect();
    await server.stop();
    return redis !== undefined;
  }

  /** Waits only for another process. The library's own retries would also wait out an unwritable folder. */
  private async lock(): Promise<() => Promise<void>> {
    for (const giveUpAt = performance.now() + LOCK_WAIT_MS; ; await sleep(100)) {
      try {
        return await lock(this.folder, {
          lockfilePath: join(this.folder, 'start.lock'),
          realpath: false,
          stale: 5000,
          onCompromised: (error) => this.report(`Lost the lock on the private Redis: ${error.message}`),
        });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || performance.now() > giveUpAt) throw error;
      }
    }
  }

  /** Starting and stopping exclude each other, so two servers never write one append-only file. */
  private async locked(work: () => Promise<void>): Promise<void> {
    const release = await this.lock();
    try {
      await work();
    } finally {
      await release();
    }
  }

  private attach(): Promise<void> {
    return this.locked(async () => {
      const running = await this.connect();
      if (running && (await isOnlyKeeper(running)))
        this.report(`Picked up the private Redis that was running in ${this.folder}.`);
      this.keeper = running ?? (await this.launch());
      this.keeper.once('end', () => {
        this.revival = this.revive();
      });
    });
  }

  /** Resolves once the server has loaded its data, or with nothing if no server listens. */
  private async connect(): Promise<Redis | undefined> {
    const redis = new Redis({
      path: this.socket,
      connectionName: KEEPER,
      lazyConnect: true,
      retryStrategy: null,
    });
    // A failure shows as the rejection below, or later as the 'end' event.
    redis.on('error', () => {});
    return redis.connect().then(
      () => redis,
      () => undefined,
    );
  }

  private async launch(): Promise<Redis> {
    const program = await findRedisProgram(this.report);
    const log = join(this.folder, LOG);
    await writeFile(log, '');
    // Detached, so that Ctrl+C reaches the bot alone, which finishes its presses and then stops Redis.
    const child = spawn(
      program.path,
      Object.entries(SETTINGS).flatMap(([name, value]) => [`--${name}`, value]),
      { cwd: this.folder, env: program.env, detached: true, stdio: 'ignore' },
    );
    child.unref();
    await once(child, 'spawn');

    while (child.exitCode === null && child.signalCode === null) {
      const keeper = await this.connect();
      if (keeper) return keeper;
      await sleep(20);
    }
    const lastWords = (await readFile(log, 'utf8')).trim().split('\n').at(-1);
    const reason = findDiskProblem(this.folder) ?? lastWords;
    throw new StoreSetupError(`The private Redis did not start (see ${log}): ${reason}`);
  }

  /** Why the server stopped, if its disk is the cause. */
  private async findStopReason(): Promise<string | undefined> {
    const [failure] =
      WRITE_FAILURE.exec(await readFile(join(this.folder, LOG), 'utf8').catch(() => '')) ?? [];
    return (
      findDiskProblem(this.folder) ??
      (failure && `It cannot write to the disk that holds ${this.folder} (DATA_DIR): ${failure}`)
    );
  }

  private async revive(): Promise<void> {
    const { signal } = this.stopping;
    const reason = await this.findStopReason();
    if (!signal.aborted)
      this.report(`The private Redis stopped; starting it again.${reason ? ` ${reason}` : ''}`);
    for (let tries = 0; ; tries++) {
      await sleep(tries === 0 && !reason ? 200 : RESTART_PAUSE_MS, undefined, { signal }).catch(() => {});
      if (signal.aborted) return;
      try {
        return await this.attach();
      } catch (error) {
        if (tries === 0) this.report(`${(error as Error).message} Trying again every 5 s.`);
      }
    }
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.revival;
    const { keeper } = this;
    try {
      if (keeper?.status === 'ready') await this.locked(() => this.leave(keeper));
    } finally {
      if (keeper?.status !== 'end') keeper?.disconnect();
      if (this.shortcut) await rm(this.shortcut, { recursive: true, force: true });
    }
  }

  private async leave(keeper: Redis): Promise<void> {
    if (!(await isOnlyKeeper(keeper))) {
      await keeper.quit();
      return;
    }
    // Redis answers SHUTDOWN by closing the connection, and removes its socket when its files are safe.
    await keeper.shutdown().catch(() => {});
    for (let waited = 0; existsSync(this.socket) && waited < 5000; waited += 20) await sleep(20);
  }
}
