import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { expect, onTestFinished, test } from 'vitest';
import { corridor, xsb } from '../support/boards.ts';
import { eventually, Player } from '../support/bot/player.ts';
import { standIn, started } from '../support/cli/cli-bot.ts';
import { runCli } from '../support/cli/process.ts';
import { zip } from '../support/formats.ts';
import { scratch } from '../support/scratch.ts';

const files = scratch({
  'halls.txt': `Author: Ann\n\n${corridor(0)}\n${xsb('#####|# $.#|#####')}\n\n${corridor(1)}`,
  'two.zip': zip({ 'a.xsb': corridor(2), 'b.xsb': corridor(3) }),
  'more/campaign.xsb': corridor(4),
  'more/daily.xsb': corridor(5),
  'more/zipped.zip': zip({ 'a.xsb': corridor(6) }),
  'words.txt': 'no board here',
  'empty/picture.png': '',
});

async function levels(settings, ...args) {
  const run = runCli(['levels', ...args], settings, files);
  return { code: await run.exited, out: run.out, err: run.err };
}

test('a file, a ZIP and a folder are added once, listed and removed', async () => {
  const settings = { DATA_DIR: scratch() };
  const added = await levels(settings, 'add', 'halls.txt', 'two.zip', 'more');
  expect([added.code, added.err]).toEqual([
    0,
    expect.stringContaining('skipped level 2: the board at line 7 has no player'),
  ]);
  expect((await levels(settings, 'add', 'halls.txt')).out).toBe('Already added: halls: 2 levels by Ann\n');
  expect((await levels(settings, 'list')).out).toBe(
    'halls: 2 levels by Ann\ntwo: 2 levels\ncampaign-2: 1 level\ndaily-2: 1 level\nzipped: 1 level\n',
  );
  expect((await levels(settings, 'remove', 'HALLS')).out).toMatch(/^Removed halls/);
  await levels(settings, 'add', 'halls.txt', '--name', '../My halls');
  const listed = (await levels(settings, 'list', '--json')).out.trim().split('\n');
  expect(JSON.parse(listed.at(-1))).toEqual({
    name: '../My halls',
    levels: 2,
    solved: 0,
    authors: ['Ann'],
    from: join(files, 'halls.txt'),
  });
  expect(readdirSync(settings.DATA_DIR)).toEqual(['levels']);
});

test.each([
  ['', 'Use levels add classic'],
  ['add', 'levels add needs classic, a file or a folder.'],
  ['add halls.txt nothing.txt', 'nothing.txt: there is no such file or folder. For Microban'],
  ['add Classics --name x', '--name is for one pack, and the classics are several.'],
  ['add empty', 'Cannot add empty: it holds no level file'],
  ['add words.txt', 'holds no XSB board'],
  ['add more --name x', '--name is for one pack, and these are 3.'],
  ['remove campaign', 'No added pack is named "campaign".'],
])('levels %s adds nothing, and says why', async (line, cause) => {
  const settings = { DATA_DIR: scratch() };
  expect(await levels(settings, ...line.split(' ').filter(Boolean))).toEqual({
    code: 1,
    out: '',
    err: expect.stringContaining(cause),
  });
  expect(readdirSync(settings.DATA_DIR)).toEqual([]);
});

test('the bot finds added packs with no setting, and searches a level only when it is played', async () => {
  const { discord, settings, socket } = await standIn();
  await levels(settings, 'add', 'halls.txt');
  writeFileSync(join(settings.DATA_DIR, 'levels/cut.json'), '{"version":1,"na');
  // The operator's other packs are searched in order, and added ones would follow at once.
  const LEVELS_PATH = join(files, 'more/daily.xsb');
  const bot = await started({ ...settings, LEVELS_PATH, PORT: '0', RANDOM_STOCK: '0', PAR_SECONDS: '1' });
  const redis = new Redis({ path: socket });
  onTestFinished(() => redis.disconnect());
  const listSearched = async () =>
    (await redis.hvals('sokoban:{global}:findings'))
      .map((json) => JSON.parse(json).solution)
      .filter((moves) => /^r*R$/.test(moves))
      .sort();
  await eventually(async () => expect(await listSearched()).toContain('rrrrrR'));

  expect((await new Player(discord).start('halls 3')).text).toContain('**halls 3**\n-# by Ann');
  await eventually(async () => expect(await listSearched()).toContain('rR'));
  expect(await listSearched()).toEqual(['rR', 'rrrrrR']);
  expect(bot.err).toMatch(/^\S+cut.json: skipped, as it cannot be read.*\n$/);
});

test('a pack that version 1 wrote still opens', async () => {
  const { discord, settings } = await standIn();
  cpSync('test/cli/fixtures/added-pack-1.json', join(settings.DATA_DIR, 'levels/halls.json'));
  await started({ ...settings, PORT: '0', RANDOM_STOCK: '0', PAR_SECONDS: '0' });
  const player = new Player(discord);
  expect((await player.start('halls 1')).text).toMatch(
    /\*\*halls 1\*\* · Short\n-# by Ann.*★★★ in 1.*Push it/s,
  );
  expect((await player.start('halls 2')).text).toContain('has no player');
});

test('without apt, classic says where a pack can be had', async () => {
  const settings = { DATA_DIR: scratch(), PATH: scratch() };
  const { code, err } = await levels(settings, 'add', 'classic');
  expect([code, err]).toEqual([
    1,
    expect.stringMatching(/this system has no apt-get.*levels add FILE.*https:/s),
  ]);
  expect(readdirSync(join(settings.DATA_DIR, 'levels'))).toEqual([]);
});
