import { Client, GatewayIntentBits } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { audit } from '../support/bot/audit.ts';
import { channel, isPrivate } from '../support/bot/player.ts';
import { button, row, useRawApi } from '../support/bot/raw-api.ts';

const api = useRawApi();
const REPLY = { type: 4, data: { content: 'Hello', components: [row(button())] } };
const MODAL = {
  custom_id: 'm',
  title: 'T',
  components: [{ type: 18, label: 'L', component: { type: 4, style: 1, custom_id: 'a' } }],
};

async function replied(data = REPLY.data, files = undefined) {
  const player = api.player();
  const interaction = api.command(player);
  await api.callback(interaction, { type: 4, data }, files);
  return { player, interaction, message: () => api.discord.messages.get(interaction.original) };
}

test('an acknowledgement is refused after 3 s', async () => {
  const [early, late] = [api.command(), api.command()];
  expect(await api.callback(early, REPLY)).toBe('ok');
  api.skew += 3001;
  expect(await api.callback(late, REPLY)).toBe(10062);
});

test('the token works from the acknowledgement until 15 min have passed', async () => {
  expect(await api.followUp(api.command(), { content: 'Early' })).toBe(10015);
  const { interaction } = await replied();
  api.skew += 14 * 60_000;
  expect(await api.edit(interaction, { content: 'In time' })).toBe('ok');
  api.skew += 60_001;
  expect([
    await api.edit(interaction, { content: 'Late' }),
    await api.followUp(interaction, { content: 'Late' }),
  ]).toEqual([50027, 50027]);
});

test('of two acknowledgements one is refused, though a refused one uses nothing up', async () => {
  const interaction = api.command();
  expect(await api.callback(interaction, { type: 4, data: {} })).toBe(50006);
  expect(
    (await Promise.all([api.callback(interaction, REPLY), api.callback(interaction, REPLY)])).sort(),
  ).toEqual([40060, 'ok']);
});

test('a made-up token is refused', async () => {
  expect(await api.callback({ id: api.command().id, token: 'made-up' }, REPLY)).toBe(10062);
});

describe('callback types', () => {
  const CALLBACKS = [
    { type: 1 },
    REPLY,
    { type: 5 },
    { type: 6 },
    { ...REPLY, type: 7 },
    { type: 8, data: { choices: [] } },
    { type: 9, data: MODAL },
  ];
  const pressed = async () => {
    const { player, message } = await replied();
    return { player, interaction: player.visitor.press(message().id, 'b') };
  };
  const submitted = async ({ player, interaction }) => {
    await api.callback(interaction, { type: 9, data: MODAL });
    return player.visitor.submit(interaction, { a: ['text'] });
  };
  const commanded = (player = api.player()) => ({ player, interaction: api.command(player) });

  test.each([
    ['a command', [4, 5, 9], () => api.command()],
    ['autocomplete', [8], () => api.player().visitor.suggest('try', { text: '' }, 'text')],
    ['a press', [4, 5, 6, 7, 9], async () => (await pressed()).interaction],
    ['a modal from a command', [4, 5], () => submitted(commanded())],
    ['a modal from a press', [4, 5, 6, 7], async () => submitted(await pressed())],
  ])('%s takes only %j', async (_, types, make) => {
    const results = [];
    for (const callback of CALLBACKS) results.push(await api.callback(await make(), callback));
    expect(results).toEqual(CALLBACKS.map(({ type }) => (types.includes(type) ? 'ok' : 50035)));
  });

  test('a placeholder takes only the private flag, and the first followup fills it', async () => {
    const { player, interaction } = commanded();
    expect(await api.callback(interaction, { type: 5, data: { flags: 32_768 } })).toBe(50035);
    await api.callback(interaction, { type: 5, data: { flags: 64 } });
    await api.followUp(interaction, { content: 'First' });
    await api.followUp(interaction, { content: 'Second' });
    expect(player.visitor.messages().map((message) => [message.content, isPrivate(message)])).toEqual([
      ['First', true],
      ['Second', false],
    ]);
  });
});

test('an edit adds files, unless it lists those to keep', async () => {
  const { interaction, message } = await replied({}, [['a.png']]);
  const names = () => message().attachments.map(({ filename }) => filename);
  await api.edit(interaction, {}, [['b.png']]);
  expect(names()).toEqual(['a.png', 'b.png']);
  await api.edit(interaction, { attachments: [{ id: message().attachments[1].id }, { id: 0 }] }, [['c.png']]);
  expect(names()).toEqual(['b.png', 'c.png']);
  expect([await api.edit(interaction, { attachments: [] }), names()]).toEqual([50006, ['b.png', 'c.png']]);
});

test('files need the permission', async () => {
  expect(
    await api.callback(api.command(api.player(channel({ forbidsFiles: true }))), REPLY, [['a.png']]),
  ).toBe(50013);
});

test('privacy and Components V2 cannot be edited away', async () => {
  const { interaction, message } = await replied({
    flags: 64 + 32_768,
    components: [{ type: 10, content: 'a' }],
  });
  expect(await api.edit(interaction, { flags: 0, content: 'a', components: [] })).toBe(50035);
  expect([await api.edit(interaction, { flags: 0 }), isPrivate(message())]).toEqual(['ok', true]);
});

test("no one can see or press another's private message, or press a disabled button", async () => {
  const { player, message } = await replied({
    flags: 64,
    components: [row(button('on'), button('off', { disabled: true }))],
  });
  const other = player.friend().visitor;
  expect(other.messages()).toEqual([]);
  expect(() => other.press(message().id, 'on')).toThrow('not here');
  expect(() => player.visitor.press(message().id, 'off')).toThrow('cannot be used');
});

test('a message that is gone cannot be edited', async () => {
  const { player, interaction, message } = await replied({ content: 'a', flags: 64 });
  player.visitor.dismiss(message().id);
  expect(await api.edit(interaction, { content: 'b' })).toBe(10008);
});

test('a privileged intent is refused', async () => {
  const client = new Client({
    intents: [GatewayIntentBits.MessageContent],
    rest: { api: api.discord.apiUrl },
  });
  onTestFinished(() => client.destroy());
  await expect(client.login(api.discord.token)).rejects.toThrow('disallowed intents');
});

test("the tests' audit catches a refusal, a ping and the drawing limit", async () => {
  const { faults } = audit(api.discord);
  await replied({
    content: `**a** <@123456789012345678>${'⬛'.repeat(197)}`,
    allowed_mentions: { parse: [] },
  });
  expect(faults).toEqual([]);

  await replied({ embeds: [{ description: `**a**${'⬛'.repeat(199)}` }] });
  await replied({ content: '<@123456789012345678>' });
  await replied({ content: '' });
  expect(faults).toEqual([
    'past the drawing limit with 200 elements',
    'pinged 123456789012345678',
    'refused with 50006: Cannot send an empty message',
  ]);
});
