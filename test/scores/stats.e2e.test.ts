import { expect, test } from 'vitest';
import { channel, findMenu, isPrivate, person, readGrid } from '../support/bot/player.ts';
import { readStats, win, winDaily } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

test("stats give stars, rank, records, streak and chapters, and others see only this server's", async () => {
  world.setClock('2027-03-01T12:00Z');
  const player = world.player();
  const friend = player.friend();
  await win(player, '1', 'rlrrr');
  await win(friend, '1', 'rrr');
  await winDaily(player);
  await win(player.in(channel()), '2', 'urrdll');

  expect((await readStats(player)).split('\n').slice(0, 5)).toEqual([
    expect.stringMatching(/^★ 4 · 2 levels · \d+ moves$/),
    'Rank 1 of 2 · 1 record',
    'Daily streak: 1 day · best 1',
    'Campaign: 2 of 200 solved · ★ 4',
    'First steps: 2 of 12 solved · ★ 4',
  ]);
  expect(await readStats(friend, { user: player.id })).toMatch(
    /1 record\nDaily streak: 1 day.*\nCampaign: 1 of 200.*The vault: 0 of/s,
  );
});

test('the text adds only what the card leaves out, and the card is no taller than wide', async () => {
  world.setClock('2027-03-01T12:00Z');
  const player = world.player(person({ name: 'Ada' }));
  await winDaily(player);
  world.setClock('2027-03-05T12:00Z');
  const { text, attachments } = await player.slash('stats');
  expect(text.split('\n')).toEqual([
    '**Stats for Ada**',
    expect.stringMatching(/^1 level in \d+ moves · Best streak: 1 day$/),
    '-# This server only, except chapters and streak.',
  ]);
  const png = world.discord.files.read(attachments[0].id);
  const [width, height] = [png.readUInt32BE(16), png.readUInt32BE(20)];
  expect(height).toBeLessThanOrEqual(width);
});

test('labels that the card cannot draw are given in the text', async () => {
  const { text } = await world.player(person({ locale: 'zh-CN' })).slash('stats');
  expect(text).toContain('⭐ 星数 · 📊 排名 · 🏆 纪录 · 🔥 连胜天数');
});

test('stats are text where files are forbidden, and have no rank in a direct message', async () => {
  const player = world.player(undefined, channel({ forbidsFiles: true }));
  await win(player, '1', 'rrr');
  expect(await player.slash('stats')).toMatchObject({
    attachments: [],
    text: expect.stringMatching(/Rank 1 of 1 · 2 records.*Daily streak.*First steps: 1 of 12/s),
  });
  const text = await readStats(player.in(channel({ guild: undefined })));
  expect([text.includes('★ 3 · 1 level'), text.includes('Rank')]).toEqual([true, false]);
});

test('settings are private, change by option or menu, and hold for new boards in any server', async () => {
  const player = world.player();
  const chosen = (message) =>
    [0, 1].map((index) => findMenu(message, index).options.find((option) => option.default).value);
  const shown = await player.slash('settings');
  expect([isPrivate(shown), chosen(shown), await world.redis.keys(`*${player.id}*`)]).toEqual([
    true,
    ['image', 'warehouse'],
    [],
  ]);

  const changed = await player.choose(shown, 'emoji');
  expect([chosen(changed), readGrid(changed), changed.attachments]).toEqual([
    ['emoji', 'warehouse'],
    '#######|#@$ .*#|#######',
    [],
  ]);
  expect(chosen(await player.slash('settings', { theme: 'night' }))).toEqual(['emoji', 'night']);
  expect((await player.in(channel()).start('1')).text).toContain('👽');
});
