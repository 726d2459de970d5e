import { expect, test } from 'vitest';
import { flattenMarkdown, parseMarkdown } from '../../src/playground/stand-in/markdown.ts';
import { person } from '../support/bot/player.ts';
import { manager, ranks, win, winDaily } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';

const world = useWorld();

const listedNames = async (player, options) => (await ranks(player, options)).map(([, name]) => name);
const namesKey = ({ channel }) => `sokoban:{s:${channel.guild}}:names`;

/** The text that a client draws, without its markup. */
const drawn = (nodes) =>
  nodes.map(({ content }) => (Array.isArray(content) ? drawn(content) : (content ?? '\n'))).join('');
const markupKinds = ({ text }) => [...new Set(flattenMarkdown(parseMarkdown(text)).map(({ type }) => type))];

test('every list shows display names, and no mention', async () => {
  world.setClock('2027-03-01T12:00Z');
  const ada = world.player(person({ name: 'Ada' }));
  const viewer = manager(world, ada.channel);
  await win(ada, '1', 'rrr');
  const shared = await ada.press(await winDaily(ada), 'Share');
  for (const view of ['all', 'week', 'daily']) expect(await listedNames(viewer, { view })).toEqual(['Ada']);
  expect(await listedNames(viewer, { level: '1' })).toEqual(['Ada', 'Ada']);

  await ada.start('2', { mode: 'together' });
  world.setClock('2027-03-02T12:00Z');
  await viewer.settled(await viewer.admin('daily-channel', { channel: ada.channel.id }), /^$/);
  const post = viewer.visitor.messages().find(({ cause }) => !cause.id);
  const others = [
    shared,
    post,
    await viewer.slash('stats', { user: ada.id }),
    await viewer.admin('end-game'),
  ];
  for (const { text } of others) expect(text).toMatch(/^(?!.*<@).*Ada/s);
});

test.each(['leaderboard', 'stats'])(
  'opening %s updates a name that is missing or has changed',
  async (command) => {
    const player = world.player(person({ name: 'Ada' }));
    const friend = player.friend();
    await win(player, '1', 'rrr');
    await world.redis.del(namesKey(player));
    expect((await friend.slash('leaderboard')).text).toContain(`🥇 <@${player.id}> ·`);

    for (const name of ['Ada', 'Lovelace']) {
      player.person.name = name;
      await player.slash(command);
      expect(await listedNames(friend)).toEqual([name]);
    }
  },
);

test.each([
  '@everyone <@1> <#2> <t:1:R>',
  '**a** _b_ ~~c~~ `d` ||e|| \\',
  '[a](https://b.c) https://d.e',
  ':smile: <:a:1> </sokoban help:1>',
  '`/sokoban start`',
  '# heading',
  '-# small',
  '> quote',
  '- item',
  '1. item',
])('the name %j is shown as it was written', async (name) => {
  world.setClock('2027-03-01T12:00Z');
  const player = world.player(person({ name }));
  const shared = await player.press(await winDaily(player), 'Share');
  const lists = [await player.slash('leaderboard'), await player.friend().slash('leaderboard')];
  for (const message of [shared, await player.slash('stats'), ...lists]) {
    expect(drawn(parseMarkdown(message.text))).toContain(name);
    // The parser draws no lists, so the start of each line is checked directly.
    expect(message.text).not.toMatch(/^ *(?:- |\d+\. )/m);
    expect(['heading', 'subtext', 'strong', 'twemoji']).toEqual(expect.arrayContaining(markupKinds(message)));
  }
});

test.each([
  ['cannot reverse its row', 'a\u202eb\u2067', 'a b'],
  ['cannot add a row', 'a\n🥇 b', 'a 🥇 b'],
  ['in a right-to-left script is kept apart from the score', 'שלום', '\u2068שלום\u2069'],
  ['is cut between emoji, never inside one', `abc${'👍🏽'.repeat(4)}👨‍👩‍👧`, `abc${'👍🏽'.repeat(4)}…`],
])('a name %s', async (_, name, shown) => {
  const player = world.player(person({ name }));
  await win(player, '1', 'rrr');
  expect(await listedNames(player.friend())).toEqual([shown]);
});

test('a name with nothing to show gives way to a mention', async () => {
  const player = world.player(person({ name: '\u202e' }));
  await win(player, '1', 'rrr');
  expect((await player.slash('leaderboard')).text).toContain(`**<@${player.id}>**`);
});

// The world fails a test whose messages are too long, or have more elements than a client draws.
test("the fullest pages of the longest names are within Discord's limits", async () => {
  const last = world.player();
  const players = [...Array.from({ length: 10 }, () => last.friend()), last];
  for (const player of players) await win(player, '1', player === last ? 'rlrrr' : 'rrr');
  for (const name of [
    '*'.repeat(32),
    '😀'.repeat(32),
    '🇦 '.repeat(16),
    '😀*'.repeat(16),
    `ש${'_'.repeat(31)}`,
  ]) {
    last.person.name = name;
    await world.redis.hset(namesKey(last), Object.fromEntries(players.map(({ id }) => [id, name])));
    expect(await ranks(last)).toHaveLength(11);
    expect((await ranks(last, { level: '1' })).length).toBeGreaterThan(10);
  }
});
