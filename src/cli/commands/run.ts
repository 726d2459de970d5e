import { Command } from '@commander-js/extra-typings';
import { loadConfiguration } from '../server/configuration/load-configuration.ts';
import { keepHeapSmall } from '../server/heap.ts';
import type { ServeMode } from '../server/serve.ts';

const start = (mode: ServeMode) => async (flags: { json?: boolean }) => {
  keepHeapSmall();
  const [configuration, { serve }] = await Promise.all([loadConfiguration(), import('../server/serve.ts')]);
  process.exitCode = await serve(mode, configuration, flags);
};

export const auto = new Command()
  .description('run if DISCORD_TOKEN is set, else playground')
  .action(start('auto'));

export const run = new Command('run')
  .description('run the bot on Discord')
  .option('--json', 'log one object a line')
  .action(start('run'));

export const playground = new Command('playground')
  .description('play the bot in a browser, on a local stand-in for Discord')
  .action(start('playground'));
