import { once } from 'node:events';
import { createServer } from 'node:net';
import { fetchApplication } from '../../../commands/gateway/application.ts';
import { fetchGatewayInfo } from '../../../commands/gateway/login.ts';
import { loadAddedPacks } from '../../../game/levels/added-packs.ts';
import { loadPacks } from '../../../game/levels/pack-files.ts';
import { parseStoredLevel } from '../../../game/levels/stored-levels.ts';
import { boardPicture } from '../../../render/board-picture.ts';
import { canvasError } from '../../../render/canvas.ts';
import { drawPng } from '../../../render/raster/png.ts';
import { createScene } from '../../../render/scene.ts';
import { getTheme } from '../../../render/themes.ts';
import { loadEnvironment } from '../../env-file.ts';
import { type Diagnosis, fail, ok, warn } from '../../server/diagnosis.ts';
import { findHostMegabytes, planMemory } from '../../server/memory.ts';
import { parseSettings, type Settings } from '../../settings.ts';

/** Discord resets a token that logs in more often than it allows in a day. */
const FEW_LOGINS = 100;
const SAMPLE = { id: 'sample', rows: ['#####', '#@$.#', '#####'] };

function checkMemory(settings: Settings): Diagnosis {
  const { megabytes, threads, searchBytes } = planMemory(settings);
  const available = findHostMegabytes();
  return megabytes > available
    ? warn(`MEMORY_MB is ${megabytes}, but this machine allows ${available} MB.`, 'Lower it, or unset it.')
    : ok(
        `Sized for ${megabytes} MB: ${threads} search thread${threads === 1 ? '' : 's'} of ${searchBytes / 2 ** 20} MB.`,
      );
}

export function checkSettings(): { results: Diagnosis[]; settings?: Settings } {
  const results: Diagnosis[] = [];
  try {
    const environment = loadEnvironment('.env', process.env, (line) =>
      results.push(
        warn(
          line,
          line.includes('holds a DISCORD_TOKEN') ? 'Name that file .env.' : 'Correct the line, or remove it.',
        ),
      ),
    );
    const settings = parseSettings(environment);
    return { settings, results: [...results, ok('Every setting is valid.'), checkMemory(settings)] };
  } catch (error) {
    const fix =
      'Correct it in .env, or in the environment, which comes first. .env.example explains each setting.';
    return {
      results: [...results, ...(error as Error).message.split('\n').map((line) => fail(line, fix))],
    };
  }
}

/** PORT is not checked: the bot may be using it, and falls back to a free one anyway. */
export async function checkHealthHost({ healthHost }: Settings): Promise<Diagnosis[]> {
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

export async function checkToken({
  token,
  apiUrl,
  shardCount,
}: Settings): Promise<{ results: Diagnosis[]; application?: string }> {
  if (!token)
    return {
      results: [
        fail(
          'DISCORD_TOKEN is not set, so only the playground can run.',
          'Put the token in .env. If you have none: in the developer portal, open your application, then Bot, then Reset Token.',
        ),
      ],
    };
  try {
    const { shards, session_start_limit: logins } = await fetchGatewayInfo(token, apiUrl);
    const results = [ok(`Discord takes the token, and advises ${shards} shard${shards === 1 ? '' : 's'}.`)];
    if (shardCount !== undefined && shardCount < shards)
      results.push(warn(`SHARD_COUNT is only ${shardCount}.`, `Set it to ${shards} in every process.`));
    if (logins.remaining < FEW_LOGINS) {
      const message = `Only ${logins.remaining} of today's ${logins.total} logins are left.`;
      results.push(warn(message, 'Find what keeps restarting the bot, before Discord resets its token.'));
    }
    const { id, problems } = await fetchApplication(token, apiUrl);
    for (const { isFatal, message, fix } of problems) results.push((isFatal ? fail : warn)(message, fix));
    return { results, application: id };
  } catch (error) {
    const [, message = '', fix] =
      /^(Discord refused DISCORD_TOKEN\.|.*) ?(.+)?$/.exec((error as Error).message) ?? [];
    return {
      results: [
        fail(message, fix ?? `Check this machine's network${apiUrl ? ', and DISCORD_API_URL' : ''}.`),
      ],
    };
  }
}

export function checkCanvas(): Diagnosis[] {
  const fix =
    'Install the dependencies again on this machine, the optional ones included: npm install --include=optional';
  if (canvasError) return [warn(`${canvasError} Boards are drawn in emoji.`, fix)];
  try {
    const png = drawPng(boardPicture(createScene(parseStoredLevel(SAMPLE)), getTheme(undefined)));
    return [ok(`Drew a board with its font, as a PNG of ${png.length} bytes.`)];
  } catch (error) {
    return [
      fail(
        `Cannot draw on ${process.platform} ${process.arch}: ${(error as Error).message.split('\n')[0]}`,
        fix,
      ),
    ];
  }
}

export function checkPacks({ levelPaths, dataDir }: Settings): Diagnosis[] {
  const results: Diagnosis[] = [];
  const added = loadAddedPacks(dataDir, (line) =>
    results.push(warn(line, 'sokoban-bot levels list shows the rest.')),
  );
  const fix = 'Mend the file, or take it out of LEVELS_PATH. sokoban-bot check FILE lists its levels.';
  const packs = loadPacks(levelPaths, (line) => results.push(warn(line, fix)), added);
  return [
    ...results,
    ok(`${packs.length} packs hold ${packs.flatMap(({ levels }) => levels).length} levels.`),
  ];
}
