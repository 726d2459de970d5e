// A bot in a process of its own, on a stand-in in this one.
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serialize } from 'node:v8';
import { Redis } from 'ioredis';
import { StandIn } from '../../src/playground/stand-in/stand-in.ts';
import { startProgram } from '../../test/support/cli/program.ts';
import { sharedPath } from '../../test/support/shared.ts';
import { BUILT_BOT, PROFILING } from '../bot.ts';
import { sum } from '../report.ts';

export const LEVELS = 'collections/boxoban-hard.txt';
const BASELINE_BOT = fileURLToPath(new URL('baseline-bot.js', import.meta.url));
/** Enough for the controls of one board and of the one before it. */
const CONTROLS_KEPT = 30;
const MS_PER_TICK = 10;

/** The processor time that a process has used, with all its threads. It needs Linux. */
export function readCpuMs(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MS_PER_TICK;
}

async function startProcess(args, settings, guilds, folder, cleanup) {
  const discord = await StandIn.start({ guilds });
  cleanup.add(() => discord.close());
  discord.messages.controlsKept = CONTROLS_KEPT;
  const connection = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const bot = startProgram(process.execPath, args, { ...connection, ...settings }, folder);
  cleanup.add(() => bot.stop());
  await bot.says(/Ready as/);
  const target = { discord, bot, requests: 0 };
  discord.on('exchange', () => target.requests++);
  return target;
}

/** The built bot with its private Redis, which syncs every write. */
export async function startBot(guilds, folder, cleanup, levels = LEVELS) {
  const DATA_DIR = mkdtempSync(join(folder, 'data-'));
  const settings = {
    DATA_DIR,
    LEVELS_PATH: sharedPath(`levels/${levels}`),
    PORT: '0',
    PAR_SECONDS: '0',
    RANDOM_STOCK: '0',
  };
  const target = await startProcess([...PROFILING, BUILT_BOT, 'run'], settings, guilds, folder, cleanup);
  const redis = new Redis({ path: join(DATA_DIR, 'redis/redis.sock') });
  cleanup.add(() => redis.disconnect());
  const [, metricsUrl] = await target.bot.says(/(http:\S+\/metrics)/);
  return Object.assign(target, {
    redis,
    redisInfo: async (name) => Number(new RegExp(`^${name}:(\\d+)`, 'm').exec(await redis.info())[1]),
    /** Returns a function from the start of a metric's line to the sum of its values. */
    async metrics() {
      const lines = (await (await fetch(metricsUrl)).text()).split('\n');
      return (start) =>
        sum(lines.filter((line) => line.startsWith(start)).map((line) => Number(line.split(' ').at(-1))));
    },
  });
}

/** A bot that answers each of the games' channels with the board that it shows now. */
export async function startBaseline(games, guilds, folder, cleanup) {
  const messages = games.map(({ player, board: { components, attachments } }) => {
    const files = attachments.map(({ id, filename, description }) => ({
      name: filename,
      description,
      attachment: player.discord.files.read(id),
    }));
    return [player.channel.id, { blocks: components, files }];
  });
  const file = join(mkdtempSync(join(folder, 'baseline-')), 'messages');
  writeFileSync(file, serialize(new Map(messages)));
  const target = await startProcess([BASELINE_BOT, file], {}, guilds, folder, cleanup);
  target.discord.application.commands = games[0].player.discord.commands;
  return target;
}
