// The bot as a checkout runs it, and an empty discord.js bot, each on a stand-in of its own.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { StandIn } from '../../src/playground/stand-in/stand-in.ts';
import { SOURCE_BIN, startProgram } from '../../test/support/cli/program.ts';
import { PROFILING } from '../bot.ts';

const EMPTY_BOT = fileURLToPath(new URL('empty-bot.js', import.meta.url));

async function start(args, settings, folder, cleanup) {
  const discord = await StandIn.start();
  cleanup.add(() => discord.close());
  const connection = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl };
  const bot = startProgram(process.execPath, args, { ...connection, ...settings }, folder);
  cleanup.add(() => bot.stop());
  await bot.says(/Ready as/);
  return { discord, bot };
}

export const startCheckout = (settings, folder, cleanup) =>
  start(
    [...PROFILING, SOURCE_BIN, 'run'],
    { DATA_DIR: mkdtempSync(join(folder, 'data-')), PORT: '0', ...settings },
    folder,
    cleanup,
  );

export const startEmptyBot = (folder, cleanup) => start([EMPTY_BOT], {}, folder, cleanup);
