import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, moves, Player } from '../support/bot/player.ts';
import { standIn, started } from '../support/cli/cli-bot.ts';
import { runCli } from '../support/cli/process.ts';
import { scratch } from '../support/scratch.ts';
import { mountSmallDisk } from '../support/small-disk.ts';

test('on a full disk Redis stays up, moves are refused, and the log, /healthz and the doctor name the disk', async () => {
  const disk = await mountSmallDisk(scratch(), 32);
  onTestFinished(disk.close);
  const { discord, settings: usual } = await standIn();
  const settings = { ...usual, DATA_DIR: disk.path, PORT: '0', RANDOM_STOCK: '0' };
  const bot = await started(settings);
  const [url] = /http\S+healthz/.exec(bot.out);
  const health = () => fetch(url).then(async (response) => [response.status, (await response.json()).redis]);
  const redisId = () => readFileSync(join(disk.path, 'redis/redis.pid'), 'utf8');
  const player = new Player(discord);
  const board = await player.press(await player.start('2'), 'u');
  const before = redisId();

  disk.fill();
  expect((await player.press(board, 'd')).text).toMatch(/full.*did not count/);
  await eventually(async () => expect(await health()).toEqual([503, 'full']));
  expect(bot.err).toMatch(/The disk that holds .* \(DATA_DIR\) is full/);
  const doctor = runCli(['doctor'], settings);
  expect([await doctor.exited, doctor.out]).toEqual([
    1,
    expect.stringMatching(/fail +redis.*is full.*\n.*Free some space/),
  ]);

  disk.free();
  await eventually(async () => expect(await health()).toEqual([200, 'ok']));
  expect([moves(await player.press(board, 'd')), redisId()]).toEqual([2, before]);
});
