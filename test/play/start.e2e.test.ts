import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { xsb } from '../support/boards.ts';
import { channel, findButton, isPrivate, moves, readGrid } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { scratch } from '../support/scratch.ts';

const packs = scratch({ 'mine.xsb': xsb('#######|#@  $.#|#######') });
const world = useWorld({ levelPaths: [packs] });
const nameOn = (message) => /\*\*(.*?)\*\*/.exec(message.text)[1];
const summary = (message) => [nameOn(message), moves(message), isPrivate(message) ? 'private' : 'public'];

describe('a bare start', () => {
  test('brings the unfinished game back, and shows it to a friend', async () => {
    const player = world.player();
    await player.play(await player.start('classics 1'), 'd');
    expect(summary(await player.start())).toEqual(['classics 1', 1, 'public']);
    expect(summary(await player.friend().start())).toEqual(['classics 1', 1, 'public']);
  });

  test("opens the caller's next unsolved level, wherever they solved the last", async () => {
    const player = world.player();
    await player.play(await player.start(), 'rrr');
    const elsewhere = await player.in(channel()).start();
    expect(nameOn(elsewhere)).toBe('campaign 2');
    expect(elsewhere.text).not.toContain('Push every box');
    expect(nameOn(await player.friend().start())).toBe('campaign 1');
  });
});

test('a thread and a direct message each have a game of their own', async () => {
  const player = world.player();
  const inThread = player.in(channel({ guild: player.channel.guild, parent: player.channel.id }));
  const direct = player.in(channel({ guild: undefined }));
  await player.play(await player.start('2'), 'u');
  await inThread.play(await inThread.start('2'), 'ur');
  await direct.play(await direct.start('2'), 'urr');
  expect([moves(await player.start()), moves(await inThread.start()), moves(await direct.start())]).toEqual([
    1, 2, 3,
  ]);
});

describe('starting another level', () => {
  test('keeps the unfinished one, with its undo history', async () => {
    const player = world.player();
    await player.play(await player.start('2'), 'ur');
    const other = await player.start('3');
    expect(other.text).toContain('campaign 2 is saved for later.');
    const resumed = await player.press(other, 'Resume');
    expect([moves(resumed), moves(await player.press(resumed, 'undo'))]).toEqual([2, 1]);
  });

  test('leaves old buttons that move nothing, and offer the way back', async () => {
    const player = world.player();
    const old = await player.play(await player.start('2'), 'u');
    await player.start('3');
    const refusal = await player.press(old, 'r');
    expect(isPrivate(refusal)).toBe(true);
    expect(summary(await player.start())).toEqual(['campaign 3', 0, 'public']);
    expect(summary(await player.press(refusal, 'Resume'))).toEqual(['campaign 2', 1, 'public']);
  });

  test('that was won begins it afresh, and the old game is removed', async () => {
    const player = world.player();
    const won = await player.play(await player.start('1'), 'rrr');
    expect(moves(await player.start('1'))).toBe(0);
    expect((await player.press(won, 'Try again')).text).toBe('That game is over.');
    expect(await world.redis.keys(`sokoban:{s:${player.channel.guild}}:game:*`)).toHaveLength(1);
  });
});

describe('private', () => {
  test("boards are each player's own, beside the channel's", async () => {
    const one = world.player();
    const [two, three] = [one.friend(), one.friend()];
    await three.play(await three.start('2'), 'urr');
    await one.play(await one.start('2', { mode: 'private' }), 'u');
    await two.play(await two.start('2', { mode: 'private' }), 'ur');
    expect(three.visitor.messages()).toHaveLength(1);
    expect([summary(await one.start()), summary(await two.start()), summary(await three.start())]).toEqual([
      ['campaign 2', 1, 'private'],
      ['campaign 2', 2, 'private'],
      ['campaign 2', 3, 'public'],
    ]);
  });

  test('a command acts on the game that its caller last touched', async () => {
    const player = world.player();
    const shared = await player.play(await player.start('2'), 'urr');
    await player.play(await player.start('3', { mode: 'private' }), 'dd');
    expect(summary(await player.slash('undo'))).toEqual(['campaign 3', 1, 'private']);
    await player.press(shared, 'd');
    expect(summary(await player.slash('undo'))).toEqual(['campaign 2', 3, 'public']);
  });
});

test.each([
  ['201', 'no level 201 in campaign, which has levels 1 to 200'],
  ['nonsense 3', 'There is no level called “nonsense 3”.'],
  ['x'.repeat(6000), 'There is no level called'],
  ['saved {s:1}:game', 'There is no level called'],
])('an unknown level (case %#) is refused privately, with the cause and a way on', async (text, cause) => {
  const refusal = await world.player().start(text);
  expect([isPrivate(refusal), refusal.text]).toEqual([true, expect.stringContaining(cause)]);
  expect(findButton(refusal, 'Levels')).toBeDefined();
});

describe('autocomplete', () => {
  const values = (choices) => choices.map(({ value }) => value);
  const campaign = (first, length) => Array.from({ length }, (_, at) => `campaign ${first + at}`);

  test.each([
    ['classi', ['classics 1', 'classics 2', 'classics 3']],
    ['classics 2', ['classics 2']],
    ['1', ['campaign 1', 'classics 1', 'gallery 1', 'mine 1', ...campaign(10, 10), ...campaign(100, 11)]],
    ['level 3', ['campaign 3']],
    ['nine', ['classics 3']],
    ['(', []],
  ])('completes %j', async (typed, expected) => {
    expect(values(await world.player().suggest(typed))).toEqual(expected);
  });

  test('leads with unfinished games, shows stars, and its labels are accepted too', async () => {
    const player = world.player();
    await player.play(await player.start('1'), 'rrr');
    await player.play(await player.start('classics 2'), 'l');
    await player.start('3');
    const choices = await player.suggest('');
    expect(choices.slice(0, 2).map(({ name }) => name)).toEqual([
      'classics 2 · The bell · resume at 1 move',
      'campaign 2 · The other side',
    ]);
    expect(choices).toContainEqual({ name: 'campaign 1 · First push · ★★★', value: 'campaign 1' });
    expect(summary(await player.start(choices[0].name))).toEqual(['classics 2', 1, 'public']);
  });
});

test('editing a pack damages neither a game in play nor a kept one', async () => {
  const [playing, keeping] = [world.player(), world.player()];
  const board = await playing.play(await playing.start('mine 1', { board: 'emoji' }), 'r');
  await keeping.play(await keeping.start('mine 1'), 'rr');
  await keeping.start('1');
  writeFileSync(join(packs, 'mine.xsb'), xsb('#####|#.$@#|#####'));
  await world.restart();

  expect(readGrid(await playing.play(board, 'rr'))).toBe('#######|#   @*#|#######');
  const [kept] = await keeping.suggest('mine');
  expect(summary(await keeping.start(kept.value))).toEqual(['mine 1', 2, 'public']);
  expect(readGrid(await keeping.start('mine 1', { board: 'emoji' }))).toBe('#####|#.$@#|#####');
});

test('an unfinished game answers to its name after its pack is removed', async () => {
  const player = world.player();
  writeFileSync(join(packs, 'gone.xsb'), xsb('######|#@ $.#|######'));
  await world.restart();
  await player.play(await player.start('gone 1'), 'r');
  await player.start('1');
  await world.restart([]);
  expect(summary(await player.start('gone 1'))).toEqual(['gone 1', 1, 'public']);
});
