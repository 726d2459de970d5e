import { chmodSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { Player, readGrid } from '../support/bot/player.ts';
import { win } from '../support/bot/results.ts';
import { standIn, started } from '../support/cli/cli-bot.ts';
import { BIN, runCli, runProgram } from '../support/cli/process.ts';
import { scratch } from '../support/scratch.ts';

test.each(['.env.txt', 'bot.env', 'env', '.env.example'])(
  'a token in %s is pointed out, and not printed',
  async (name) => {
    const run = runCli(
      ['run'],
      {},
      scratch({ [name]: 'DISCORD_TOKEN=a.s3cret.token\n', 'other.env': 'DISCORD_TOKEN=\n' }),
    );
    expect(await run.exited).toBe(1);
    expect(run.err).toMatch(
      new RegExp(`^${name} holds a DISCORD_TOKEN.*Rename it.\nDISCORD_TOKEN is not set`),
    );
    expect(run.err).not.toContain('s3cret');
  },
);

test('an unwritable DATA_DIR ends the start with its name', async () => {
  const { settings } = await standIn();
  const folder = join(settings.DATA_DIR, 'redis');
  mkdirSync(folder);
  chmodSync(folder, 0o500);
  // Root may write anywhere, until it gives up that right.
  const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override'] : [];
  const [program, ...args] = [...asUser, process.execPath, BIN, 'run'];
  const run = runProgram(program, args, { ...settings, PORT: '0' }, scratch());
  expect([await run.exited, run.err]).toEqual([
    1,
    expect.stringMatching(/^Cannot keep data in .*\(DATA_DIR\): EACCES/),
  ]);
});

test('where canvas does not load, the bot says so once and plays on in emoji', async () => {
  const folder = scratch({
    'break.mjs': `
      const { dlopen } = process;
      process.dlopen = (module, file, ...rest) => {
        if (file.includes('canvas')) throw new Error('wrong ELF class');
        return dlopen(module, file, ...rest);
      };`,
  });
  const { discord, settings: usual, faults } = await standIn();
  const NODE_OPTIONS = `--import=${pathToFileURL(join(folder, 'break.mjs'))}`;
  const settings = { ...usual, NODE_OPTIONS, PORT: '0', RANDOM_STOCK: '0' };
  const bot = await started(settings);
  const player = new Player(discord);
  const board = await player.start('2', { board: 'image' });
  expect([readGrid(board).length > 0, board.text.includes('permission')]).toEqual([true, false]);
  const shown = [board, await win(player, '1', 'rrr'), await player.slash('random', { difficulty: 'easy' })];
  for (const command of ['levels', 'stats', 'create', 'settings', 'help'])
    shown.push(await player.slash(command));
  expect(shown.flatMap((message) => player.see(message).attachments)).toEqual([]);
  expect((await player.slash('forget')).attachments).toHaveLength(1);
  await bot.stop();
  expect([bot.err, faults]).toEqual([expect.stringMatching(/^Cannot draw on .*drawn in emoji.*\n$/), []]);

  const render = runCli(
    ['render', 'level.xsb', '--out', 'x.png'],
    settings,
    scratch({ 'level.xsb': '#####\n#@$.#\n#####' }),
  );
  expect([await render.exited, render.err]).toEqual([1, expect.stringMatching(/^Cannot draw on .*\n$/)]);
});
