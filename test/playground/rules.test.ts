import { describe, expect, test } from 'vitest';
import { button, row, times, useRawApi } from '../support/bot/raw-api.ts';

const api = useRawApi();
const x = (length) => 'x'.repeat(length);
const rows = (...components) => ({ components: [row(...components)] });
const select = (count, more = {}) => ({
  type: 3,
  custom_id: 's',
  options: times(count, (value) => ({ label: value, value })),
  ...more,
});
const image = { embeds: [{ image: { url: 'attachment://a.png' } }] };

describe('a message', () => {
  const reply = (data, files) => api.callback(api.command(), { type: 4, data }, files);

  // Each row holds a message just inside a rule, and one just outside it.
  test.each([
    ['content length', { content: x(2000) }, { content: x(2001) }],
    ['content length in UTF-16', { content: '🙂'.repeat(1000) }, { content: '🙂'.repeat(1001) }],
    ['field names', { content: 'a', components: [] }, { content: 'a', component: [] }],
    ['flags', { content: 'a', flags: 64 }, { content: 'a', flags: 2 }],
    [
      'rows',
      { components: times(5, (id) => row(button(id))) },
      { components: times(6, (id) => row(button(id))) },
    ],
    ['buttons in a row', rows(...times(5, button)), rows(...times(6, button))],
    ['custom_id length', rows(button(x(100))), rows(button(x(101)))],
    ['distinct custom_ids', rows(button('a'), button('b')), rows(button('a'), button('a'))],
    ['a custom_id at all', rows(button()), rows(button('a', { custom_id: undefined }))],
    ['label length', rows(button('a', { label: x(80) })), rows(button('a', { label: x(81) }))],
    [
      'a label or an emoji',
      rows(button('a', { label: undefined, emoji: { id: '1' } })),
      rows(button('a', { label: undefined })),
    ],
    ['real emoji', rows(button('a', { emoji: { name: '⬅️' } })), rows(button('a', { emoji: { name: '←' } }))],
    [
      'link buttons',
      rows({ type: 2, style: 5, label: 'a', url: 'https://a.b' }),
      rows(button('a', { style: 5, url: 'https://a.b' })),
    ],
    ['a row to each menu', { components: [row(select(1)), row(button())] }, rows(select(1), button())],
    ['most options', rows(select(25)), rows(select(26))],
    ['fewest options', rows(select(1)), rows(select(0))],
    [
      'distinct option values',
      rows(select(2)),
      rows(select(2, { options: times(2, (label) => ({ label, value: 'a' })) })),
    ],
    ['max_values', rows(select(2, { max_values: 2 })), rows(select(2, { max_values: 3 }))],
    [
      'placeholder length',
      rows(select(1, { placeholder: x(150) })),
      rows(select(1, { placeholder: x(151) })),
    ],
    ['embeds', { embeds: times(10, (title) => ({ title })) }, { embeds: times(11, (title) => ({ title })) }],
    ['embed description', { embeds: [{ description: x(4096) }] }, { embeds: [{ description: x(4097) }] }],
    [
      'embed total',
      { embeds: times(2, () => ({ description: x(3000) })) },
      { embeds: times(2, () => ({ description: x(3001) })) },
    ],
    [
      'allowed_mentions',
      { content: 'a', allowed_mentions: { parse: ['roles'], users: ['1'] } },
      { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } },
    ],
  ])('keeps to the rule on %s', async (_, inside, outside) => {
    expect([await reply(inside), await reply(outside)]).toEqual(['ok', 50035]);
  });

  test('is not empty', async () => {
    expect([await reply({ content: ' ' }), await reply({}), await reply({}, [['a.png']])]).toEqual([
      50006,
      50006,
      'ok',
    ]);
  });

  test('refers only to files that it has', async () => {
    expect([await reply(image, [['a.png']]), await reply(image, [['b.png']])]).toEqual(['ok', 50035]);
    expect(await reply({ content: 'a', attachments: [{ id: 0 }] })).toBe(50035);
  });

  test('has at most ten files of 10 MiB, with alt text of 1024', async () => {
    const alt = (length) => reply({ attachments: [{ id: 0, description: x(length) }] }, [['a.png']]);
    const sized = (size) => reply({}, [['a.png', size]]);
    const counted = (count) =>
      reply(
        {},
        times(count, (name) => [name]),
      );
    expect([await alt(1024), await sized(10 * 2 ** 20), await counted(10)]).toEqual(['ok', 'ok', 'ok']);
    expect([await alt(1025), await sized(10 * 2 ** 20 + 1), await counted(11)]).toEqual([
      50035, 40005, 50035,
    ]);
  });
});

describe('a modal', () => {
  const input = (custom_id, more) => ({
    type: 18,
    label: 'Label',
    component: { type: 4, style: 1, custom_id, ...more },
  });
  const show = (more) =>
    api.callback(api.command(), {
      type: 9,
      data: { custom_id: 'm', title: 'T', components: [input('a')], ...more },
    });

  test.each([
    ['components', { components: times(5, input) }, { components: times(6, input) }],
    ['title length', { title: x(45) }, { title: x(46) }],
    [
      'label length',
      { components: [{ ...input('a'), label: x(45) }] },
      { components: [{ ...input('a'), label: x(46) }] },
    ],
    [
      'input length',
      { components: [input('a', { max_length: 4000 })] },
      { components: [input('a', { max_length: 4001 })] },
    ],
    [
      'distinct custom_ids',
      { components: [input('a'), input('b')] },
      { components: [input('a'), input('a')] },
    ],
  ])('keeps to the rule on %s', async (_, inside, outside) => {
    expect([await show(inside), await show(outside)]).toEqual(['ok', 50035]);
  });
});

test('suggestions are at most 25, with values of 100', async () => {
  const suggest = (count, length) =>
    api.callback(api.player().visitor.suggest('try', { text: '' }, 'text'), {
      type: 8,
      data: { choices: times(count, (name) => ({ name, value: x(length) })) },
    });
  expect([await suggest(25, 100), await suggest(26, 1), await suggest(1, 101)]).toEqual(['ok', 50035, 50035]);
});

describe('a command list', () => {
  const named = (name, more = {}) => ({ name, description: 'D', ...more });
  const option = (name, more = {}) => named(name, { type: 3, ...more });
  const branch = (name, more = {}) => named(name, { type: 1, ...more });
  const having = (...options) => [named('a', { options })];
  const choices = times(25, (name) => ({ name: name.padEnd(100), value: name.padEnd(100) }));

  test.each([
    ['name length', [named(x(32))], [named(x(33))]],
    ['capitals', [named('推箱子')], [named('Abc')]],
    ['spaces', [named('a-b')], [named('a b')]],
    ['a description', [named('a')], [{ name: 'a' }]],
    ['description length', [named('a', { description: x(100) })], [named('a', { description: x(101) })]],
    [
      'locales',
      [named('a', { name_localizations: { 'zh-CN': 'b' } })],
      [named('a', { name_localizations: { zh: 'b' } })],
    ],
    ['distinct commands', [named('a'), named('b')], [named('a'), named('a')]],
    ['commands', times(100, named), times(101, named)],
    ['distinct options', having(option('a'), option('b')), having(option('a'), option('a'))],
    ['subcommands', having(...times(25, branch)), having(...times(26, branch))],
    [
      'required first',
      having(option('a', { required: true }), option('b')),
      having(option('a'), option('b', { required: true })),
    ],
    [
      'autocomplete or choices',
      having(option('a', { choices })),
      having(option('a', { choices, autocomplete: true })),
    ],
    ['subcommands alone', having(branch('a'), branch('b')), having(branch('a'), option('b'))],
    [
      'nesting',
      having(named('g', { type: 2, options: [branch('a')] })),
      having(branch('g', { options: [branch('a')] })),
    ],
    [
      '8000 characters',
      having(option('a', { choices })),
      having(option('a', { choices }), option('b', { choices })),
    ],
    [
      'permissions',
      [named('a', { default_member_permissions: '32' })],
      having(branch('a', { default_member_permissions: '32' })),
    ],
  ])('keeps to the rule on %s', async (_, inside, outside) => {
    const { commands } = api.discord;
    expect([await api.register(inside), await api.register(outside)]).toEqual(['ok', 50035]);
    api.discord.application.commands = commands;
  });

  test("needs the bot's token", async () => {
    expect(await api.register([], 'wrong')).toBe(401);
  });
});
