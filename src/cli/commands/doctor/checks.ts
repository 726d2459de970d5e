import { once } from 'node:events';
import { createServer } from 'node:net';
import { fetchGatewayInfo } from '../../../commands/gateway/login.ts';
import { loadCatalogue } from '../../../game/pack-files.ts';
import { levelOf } from '../../../game/stored-levels.ts';
import { type Diagnosis, fail, ok, warn } from '../../server/diagnosis.ts';
import { redact } from '../../server/log.ts';
import { listSecrets, loadEnvironment, parseSettings, type Settings } from '../../settings.ts';
import { checkRedis } from './redis.ts';

/** Discord resets a token that logs in more often than it allows in a day. */
const FEW_LOGINS = 100;
const SAMPLE = { id: 'sample', rows: ['#####', '#@$.#', '#####'] };

function checkSettings(): { findings: Diagnosis[]; settings?: Settings } {
  const findings: Diagnosis[] = [];
  try {
    const environment = loadEnvironment('.env', process.env, (line) =>
      findings.push(warn(line, 'Correct the line, or remove it.')),
    );
    return { settings: parseSettings(environment), findings: [...findings, ok('Every setting is valid.')] };
  } catch (error) {
    const mend =
      'Correct it in .env, or in the environment, which comes first. .env.example explains each setting.';
    return {
      findings: [...findings, ...(error as Error).message.split('\n').map((line) => fail(line, mend))],
    };
  }
}

/** The port is not tried: the bot may be running on it, and takes another if need be. */
async function checkHealthHost({ healthHost }: Settings): Promise<Diagnosis[]> {
  if (healthHost === undefined) return [];
  const server = createServer().listen(0, healthHost);
  try {
    await once(server, 'listening');
    return [];
  } catch {
    return [
      fail(
        `HEALTH_HOST ${healthHost} is no address of this machine.`,
        'Unset it, or use 0.0.0.0 for every address.',
      ),
    ];
  } finally {
    server.close();
  }
}

async function checkToken({ token, apiUrl, shardCount }: Settings): Promise<Diagnosis[]> {
  if (!token)
    return [
      fail(
        'DISCORD_TOKEN is not set, so only the playground can run.',
        'In the developer portal, open your application, then Bot, then Reset Token, and put the token in .env.',
      ),
    ];
  try {
    const { shards, session_start_limit: logins } = await fetchGatewayInfo(token, apiUrl);
    return [
      ok(`Discord takes the token, and advises ${shards} shard${shards === 1 ? '' : 's'}.`),
      ...(shardCount !== undefined && shardCount < shards
        ? [warn(`SHARD_COUNT is only ${shardCount}.`, `Set it to ${shards} in every process.`)]
        : []),
      ...(logins.remaining < FEW_LOGINS
        ? [
            warn(
              `Only ${logins.remaining} of today's ${logins.total} logins are left.`,
              'Find what keeps restarting the bot, before Discord resets its token.',
            ),
          ]
        : []),
    ];
  } catch (error) {
    const [, message = '', mend] =
      /^(Discord refused DISCORD_TOKEN\.|.*) ?(.+)?$/.exec((error as Error).message) ?? [];
    return [fail(message, mend ?? `Check this machine's network${apiUrl ? ', and DISCORD_API_URL' : ''}.`)];
  }
}

/** The renderer is loaded here, since it is the part that may fail to load. */
async function checkCanvas(): Promise<Diagnosis[]> {
  try {
    const { drawPng } = await import('../../../render/raster/png.ts');
    const { boardPicture } = await import('../../../render/board-picture.ts');
    const { createScene: sceneOf } = await import('../../../render/scene.ts');
    const { getTheme: themeNamed } = await import('../../../render/themes.ts');
    const png = drawPng(boardPicture(sceneOf(levelOf(SAMPLE)), themeNamed(undefined)));
    return [ok(`Drew a board with its font, as a PNG of ${png.length} bytes.`)];
  } catch (error) {
    return [
      fail(
        `Cannot draw on ${process.platform} ${process.arch}: ${(error as Error).message.split('\n')[0]}`,
        'Install the dependencies again on this machine, the optional ones included: npm install --include=optional',
      ),
    ];
  }
}

function checkPacks({ levelPaths }: Settings): Diagnosis[] {
  const findings: Diagnosis[] = [];
  const { packs, levels } = loadCatalogue(levelPaths, (line) =>
    findings.push(
      warn(line, 'Mend the file, or take it out of LEVELS_PATH. sokoban-bot check FILE lists its levels.'),
    ),
  );
  return [...findings, ok(`${packs.length} packs hold ${levels.length} levels.`)];
}

/** Changes no data. Exits with 1 if the bot could not run, or could lose games. */
export async function doctor({ json }: { json?: boolean }): Promise<number> {
  const { settings, findings } = checkSettings();
  const secrets = settings ? listSecrets(settings) : [];
  let hasFailed = false;
  const print = (check: string, found: readonly Diagnosis[]): void => {
    for (const { status, message: raw, mend } of found) {
      hasFailed ||= status === 'fail';
      const message = redact(raw, secrets);
      if (json) console.log(JSON.stringify({ check, status, message, mend }));
      else
        console.log(
          `${status.padEnd(5)} ${check.padEnd(9)} ${message}${mend ? `\n${'To mend:'.padStart(15)} ${mend}` : ''}`,
        );
    }
  };

  print('settings', findings);
  print('canvas', await checkCanvas());
  if (!settings) {
    print('the rest', [warn('The token, Redis and the packs were not checked.', 'Mend the settings first.')]);
    return 1;
  }
  print('health', await checkHealthHost(settings));
  print('packs', checkPacks(settings));
  print('token', await checkToken(settings));
  print('redis', await checkRedis(settings));
  return hasFailed ? 1 : 0;
}
