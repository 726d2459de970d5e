import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Client, Events } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { button, row, times, useRawApi } from '../support/bot/raw-api.ts';

const api = useRawApi();
const V2 = 32_768;
const INVALID = 50035;
const PICTURE = [['a.png']];

const x = (length) => 'x'.repeat(length);
const text = (content = 'a') => ({ type: 10, content });
const v2 = (...components) => ({ flags: V2, components });
const item = (url = 'https://a.b/c.png', more = {}) => ({ media: { url }, ...more });
const gallery = (...items) => ({ type: 12, items });
const shows = (name, more) => gallery(item(`attachment://${name}`, more));
const section = (texts, accessory = button()) => ({ type: 9, components: times(texts, text), accessory });

const reply = (data, files) => api.callback(api.command(), { type: 4, data }, files);

async function replied(data, files) {
  const player = api.player();
  const interaction = api.command(player);
  expect(await api.callback(interaction, { type: 4, data }, files)).toBe('ok');
  return { player, interaction, message: () => api.discord.messages.get(interaction.original) };
}

// Each row holds a message just inside a rule, and one just outside it.
test.each([
  ['content', v2(text()), { ...v2(text()), content: 'a' }],
  ['embeds', { ...v2(text()), embeds: [] }, { ...v2(text()), embeds: [{ title: 'a' }] }],
  ['the flag', v2(text()), { components: [text()] }],
  ['total text', v2(text(x(2000)), text(x(2000))), v2(text(x(2000)), text(x(2001)))],
  ['empty text', v2(text('a')), v2(text(''))],
  [
    'nested components',
    v2({ type: 17, components: times(39, text) }),
    v2({ type: 17, components: times(40, text) }),
  ],
  ['most texts in a section', v2(section(3)), v2(section(4))],
  ['fewest texts in a section', v2(section(1)), v2(section(0))],
  ['accessories', v2(section(1, { type: 11, ...item() })), v2(section(1, text()))],
  ["an accessory's custom_id", v2(section(1), row(button('c'))), v2(section(1), row(button()))],
  ['ids', v2({ ...text(), id: 1 }, { ...text(), id: 2 }), v2({ ...text(), id: 1 }, { ...text(), id: 1 })],
  ['most pictures', v2(gallery(...times(10, () => item()))), v2(gallery(...times(11, () => item())))],
  ['fewest pictures', v2(gallery(item())), v2(gallery())],
  ['media URLs', v2(gallery(item())), v2(gallery(item('c.png')))],
  [
    'alt text',
    v2(gallery(item(undefined, { description: x(1024) }))),
    v2(gallery(item(undefined, { description: x(1025) }))),
  ],
])('a layout keeps to the rule on %s', async (_, inside, outside) => {
  expect([await reply(inside), await reply(outside)]).toEqual(['ok', INVALID]);
});

describe('files', () => {
  test('each is shown by a component, and each one shown is there', async () => {
    expect(await reply(v2(shows('a.png')), PICTURE)).toBe('ok');
    expect(await reply(v2({ type: 13, file: { url: 'attachment://a.png' } }), PICTURE)).toBe('ok');
    expect(await reply(v2(text('attachment://a.png')), PICTURE)).toBe(INVALID);
    expect(await reply(v2(shows('a.png')))).toBe(INVALID);
    expect(await reply(v2({ type: 13, file: { url: 'https://a.b/c.txt' } }))).toBe(INVALID);
  });

  test('alt text belongs on the gallery item', async () => {
    const attachments = [{ id: 0, description: 'A board' }];
    const described = (more) => reply({ ...v2(shows('a.png', more)), attachments }, PICTURE);
    expect([await described({ description: 'A board' }), await described()]).toEqual(['ok', INVALID]);
  });

  test('an edit leaves no old picture behind', async () => {
    const { interaction } = await replied(v2(shows('a.png')), PICTURE);
    expect(await api.edit(interaction, v2(text()))).toBe(INVALID);
    expect(await api.edit(interaction, v2(shows('a.png')), PICTURE)).toBe(INVALID);
    expect(await api.edit(interaction, { ...v2(shows('a.png')), attachments: [{ id: 0 }] }, PICTURE)).toBe(
      'ok',
    );
  });

  test('an edit can show an old picture again only by listing its id and name', async () => {
    const { interaction, message } = await replied(v2(shows('a.png')), PICTURE);
    const [{ id, filename }] = message().attachments;
    const edit = (attachments) => api.edit(interaction, { ...v2(shows('a.png')), attachments });
    expect([await edit(), await edit([{ id }]), await edit([{ id, filename }])]).toEqual([
      INVALID,
      INVALID,
      'ok',
    ]);
  });
});

describe('the flag', () => {
  const CLASSIC = { content: 'Old', embeds: [{ title: 'Old' }], components: [row(button())] };
  const CONVERSION = { ...v2(shows('a.png')), content: null, embeds: [], attachments: [{ id: 0 }] };
  const EDITS = {
    'a press': ({ player, message }, data) =>
      api.callback(player.visitor.press(message().id, 'b'), { type: 7, data }, PICTURE),
    'a token': ({ interaction }, data) => api.edit(interaction, data, PICTURE),
    'a channel': ({ player, message }, data) =>
      api.send('PATCH', `/channels/${player.channel.id}/messages/${message().id}`, data, {
        files: PICTURE,
        token: api.discord.token,
      }),
  };

  test.each(Object.entries(EDITS))(
    'is set through %s only by clearing the classic parts',
    async (_, edit) => {
      const classic = await replied(CLASSIC, [['old.png']]);
      const keepsPicture = {
        ...v2(shows('a.png'), shows('old.png')),
        attachments: [{ id: 0 }, classic.message().attachments[0]],
      };
      for (const flaw of [
        { content: undefined },
        { content: '' },
        { embeds: null },
        { attachments: undefined },
        keepsPicture,
      ])
        expect(await edit(classic, { ...CONVERSION, ...flaw }), JSON.stringify(flaw)).toBe(INVALID);
      expect(classic.message()).toMatchObject({ flags: 0, text: 'Old' });

      expect(await edit(classic, CONVERSION)).toBe('ok');
      expect(classic.message()).toMatchObject({
        flags: V2,
        content: '',
        attachments: [{ filename: 'a.png' }],
      });
    },
  );

  test('stays through an edit that leaves it out', async () => {
    const { interaction, message } = await replied(v2(text()));
    expect(await api.edit(interaction, { content: 'Classic', components: [] })).toBe(INVALID);
    expect(await api.edit(interaction, { components: [text('New')] })).toBe('ok');
    expect(message()).toMatchObject({ flags: V2, text: 'New' });
  });

  test('is set by the edit that fills a placeholder, and not by the deferral', async () => {
    const interaction = api.command();
    expect(await api.callback(interaction, { type: 5, data: { flags: V2 } })).toBe(INVALID);
    expect(await api.callback(interaction, { type: 5 })).toBe('ok');
    expect(await api.edit(interaction, { components: [text()] })).toBe(INVALID);
    expect(await api.edit(interaction, v2(text()))).toBe('ok');
  });
});

test("an edit by channel needs the bot's token, and a public message of that channel", async () => {
  const [open, secret] = [await replied({ content: 'a' }), await replied({ content: 'a', flags: 64 })];
  const edit = ({ player }, { message }, token = api.discord.token) =>
    api.send('PATCH', `/channels/${player.channel.id}/messages/${message().id}`, { content: 'b' }, { token });
  expect([await edit(open, open, 'wrong'), await edit(secret, secret), await edit(secret, open)]).toEqual([
    401, 10008, 10008,
  ]);
  expect([await edit(open, open), open.message().text]).toEqual(['ok', 'b']);
});

test('a clickable command names a registered command and its id', async () => {
  const before = api.discord.commands;
  onTestFinished(() => {
    api.discord.application.commands = before;
  });
  const options = [{ type: 1, name: 'go-on', description: 'D' }];
  const commands = ['try', 'a-game'].map((name) => ({
    name,
    description: 'D',
    ...(name !== 'try' && { options }),
  }));
  await api.register(commands);
  const [other, { id }] = api.discord.commands;
  await api.register(commands);

  const say = (link) => reply(v2(text(link)));
  for (const link of [`</a-game go-on:${id}>`, `</try:${other.id}>`, `\`</nothing:${id}>\``])
    expect(await say(link), link).toBe('ok');
  for (const link of [
    `</a-game go-on:${other.id}>`,
    `</a-game stop:${id}>`,
    `</a-game:${id}>`,
    '</try:100000000000000000>',
  ])
    expect(await say(link), link).toBe(INVALID);
  expect(await reply({ content: `</nothing:${id}>` })).toBe(INVALID);
});

test('discord.js reads a layout back with ids and resolved media, and the name of who pressed', async () => {
  const client = new Client({ intents: [], rest: { api: api.discord.apiUrl } });
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, Events.ClientReady), client.login(api.discord.token)]);
  const player = api.player().friend({ nick: 'Nick' });
  const received = async (act) => {
    const event = once(client, Events.InteractionCreate);
    act();
    return (await event)[0];
  };

  const command = await received(() => api.command(player));
  const files = ['theme-night.png', 'replay.gif'].map((name) => ({
    name,
    attachment: readFileSync(new URL(`../../docs/images/${name}`, import.meta.url)),
  }));
  const pictures = gallery(...files.map(({ name }) => item(`attachment://${name}`)));
  await command.reply({ ...v2({ ...pictures, id: 2 }, section(1)), files });
  const [stored] = player.visitor.messages();
  const { message, member } = await received(() => player.visitor.press(stored.id, 'b'));

  const [png, gif] = stored.attachments;
  expect(message.components.map((component) => component.toJSON())).toMatchObject([
    {
      id: 2,
      items: [
        {
          media: { url: png.url, attachment_id: png.id, content_type: 'image/png', width: 592, height: 464 },
        },
        { media: { url: gif.url, width: 528, height: 528 } },
      ],
    },
    { id: 1, components: [{ id: 3 }], accessory: { id: 4, custom_id: 'b' } },
  ]);
  expect([message.attachments.size, member.nick]).toEqual([0, 'Nick']);
});
