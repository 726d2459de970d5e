import { checkOwner } from '../../../store/accounts/application.ts';
import { FORMAT_VERSION } from '../../../store/format.ts';
import { createKeys, DEFAULT_PREFIX } from '../../../store/keys.ts';
import { Connection } from '../../../store/redis/connection.ts';
import { Database } from '../../../store/redis/database.ts';
import { Cleanup } from '../../server/cleanup.ts';
import { type Diagnosis, fail, ok } from '../../server/diagnosis.ts';
import { resolveRedisAddress } from '../../server/redis.ts';
import { checkNodes } from '../../server/redis-checks.ts';
import type { Settings } from '../../settings.ts';

/** The first pattern that matches an error's message gives its fix. */
const FIXES: readonly (readonly [RegExp, string])[] = [
  [/has format/, 'Install the release that wrote this data, or restore a backup from before it.'],
  [/another Discord application/, 'Check that DISCORD_TOKEN is the token of the bot that you mean to run.'],
  [/WRONGPASS|NOAUTH/, 'Put the right password in REDIS_URL, percent-encoded: redis://:password@host:6379'],
  [/node of a cluster/, 'Put REDIS_CLUSTER=true in .env.'],
  [/cluster support disabled/, 'Unset REDIS_CLUSTER: this server is no part of a cluster.'],
  [
    /cluster is down|CLUSTERDOWN|no connection to/,
    'Start each node that redis-cli CLUSTER NODES marks as failed. A new cluster needs redis-cli --cluster create.',
  ],
  [/DB index/, 'End REDIS_URL with a database that this Redis has, or with none for 0.'],
  [
    /Socket timeout/,
    'Redis takes the connection and does not answer: see whether it is paused or busy, or wants TLS (rediss://).',
  ],
  [
    /certificate/,
    "Name Redis's host as its certificate does, and give NODE_EXTRA_CA_CERTS the file of a private authority. For a self-signed certificate that you cannot get, set REDIS_TLS_VERIFY=false.",
  ],
  [
    /ETIMEDOUT|SSL|TLS/,
    'Check the host, the port and any firewall. rediss:// is for a port with TLS, and redis:// for one without.',
  ],
  [
    /Connection is closed|ECONNRESET/,
    'If this port wants TLS, begin REDIS_URL with rediss://. Otherwise, start Redis.',
  ],
  [/is full|ENOSPC/, 'Free some space on that disk, or move DATA_DIR to a larger one.'],
  [/\bOOM\b/, 'Raise maxmemory: redis-cli CONFIG SET maxmemory 2gb, and the same in redis.conf.'],
  [/READONLY/, 'Point REDIS_URL at the primary, and not at a replica.'],
  [/MISCONF/, "Free or mend the disk that Redis saves to. Redis's log names the cause."],
  [
    /NOPERM|unknown command/,
    `Allow this Redis user to run scripts and TIME, and to use the keys ${DEFAULT_PREFIX}:*.`,
  ],
  [/could not be fetched/, 'Run that line, or set REDIS_URL.'],
  [
    /did not start.*(append only file|AOF|RDB)/i,
    'Its files are damaged. Put a backup back with sokoban-bot restore FILE. With none, copy the folder, and run redis-check-aof --fix, which comes with Redis and drops all that follows the damage.',
  ],
  [/DATA_DIR|private Redis/, 'Set DATA_DIR to a folder that this user may write to, on a disk with room.'],
];

function diagnoseError(error: unknown): Diagnosis {
  const { message } = error as Error;
  const [, fix] = FIXES.find(([pattern]) => pattern.test(message)) ?? [];
  return fail(
    message,
    fix ?? 'Start Redis, or correct REDIS_URL. With REDIS_URL unset, the bot runs its own.',
  );
}

async function checkConnection(
  connection: Connection,
  { previousApplication }: Settings,
  application: string | undefined,
): Promise<Diagnosis[]> {
  const { name, format, keys } = connection;
  const data =
    format === undefined
      ? 'no data yet'
      : `data of format ${format}${format < FORMAT_VERSION ? ', which the next start upgrades' : ''}`;
  // SET with XX stores nothing here, but fails wherever a real write would.
  const db = new Database(connection);
  const writeResult = await db
    .write('SET', keys.request('u:0', 'doctor'), '', 'XX')
    .then(() => ok(`Reached ${name}, which takes writes and has ${data}.`), diagnoseError);
  const ownerResults = application
    ? await checkOwner(db, application, previousApplication).then(
        () => [],
        (error: unknown) => [diagnoseError(error)],
      )
    : [];
  return [writeResult, ...ownerResults, ...(await checkNodes(connection))];
}

/** `application` is the id of the token's application, if that is known. */
export async function checkRedis(settings: Settings, application: string | undefined): Promise<Diagnosis[]> {
  const cleanup = new Cleanup();
  try {
    const address = await resolveRedisAddress(settings, console.error, cleanup);
    const connection = await Connection.open(address, createKeys(DEFAULT_PREFIX), {
      changed() {},
      damaged() {},
    });
    cleanup.add(() => connection.close());
    return await checkConnection(connection, settings, application);
  } catch (error) {
    return [diagnoseError(error)];
  } finally {
    await cleanup.run(console.error);
  }
}
