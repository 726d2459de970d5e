// What players see when Redis fails them.
import { describe, expect, test } from 'vitest';
import { FORMAT_VERSION } from '../../src/store/format.ts';
import { xsb } from '../support/boards.ts';
import { eventually, isPrivate, moves } from '../support/bot/player.ts';
import { useWorld } from '../support/bot/world.ts';
import { dump, keysNaming } from '../support/redis/dump.ts';

const world = useWorld({ packs: { 'hall.xsb': xsb('############|#@       $.#|############') } });

const onEveryNode = (...command) => Promise.all(world.nodes.map((node) => node.call(...command)));
const stored = (player) => dump(world.redis, `*{s:${player.channel.guild}}*`);
const noticeFor = (player) => eventually(() => player.visitor.messages().findLast(isPrivate).text);

async function afterTwoMoves() {
  const player = world.player();
  return { player, board: await player.play(await player.start('hall 1', { board: 'emoji' }), 'rr') };
}

/** Waits until the bot says that all is well, and checks that it logged no stack trace meanwhile. */
async function recovery() {
  await onEveryNode('PING');
  await eventually(async () => expect((await world.service.status()).redis).toBe('ok'));
  await eventually(() => {
    const count = (start) => world.warnings.filter((line) => line.startsWith(start)).length;
    expect(count('Connected to')).toBe(count('Lost the connection'));
  });
  expect(world.warnings.splice(0).join('\n')).not.toMatch(/\n\s+at /);
}

describe('while Redis is down', () => {
  test('a press is told in private that it did not count; play resumes by itself', async () => {
    const { player, board } = await afterTwoMoves();
    const revive = await world.killRedis();
    await eventually(() => expect(world.warnings.join()).toContain('Lost the connection'));
    const refusal = await player.press(board, 'r');
    expect([isPrivate(refusal), refusal.text]).toEqual([
      true,
      expect.stringMatching(/cannot reach my database.*did not count/),
    ]);
    await revive();
    await eventually(() => expect(world.warnings.join()).toContain('Connected to'));
    await recovery();
    expect(moves(await player.press(board, 'r'))).toBe(3);
  });
});

describe('while Redis is slow', () => {
  test('a short stall is waited out, and a public board still ends up public', async () => {
    const { player, board } = await afterTwoMoves();
    const [starter, mistaken] = [world.player(), world.player()];
    const thaw = await world.freezeRedis();
    const press = player.tap(board, 'r');
    const starts = [
      starter.visitor.command('sokoban start', { level: '1' }),
      mistaken.visitor.command('sokoban start', { level: '999' }),
    ];
    const [choices] = await Promise.all([
      starter.suggest(''),
      ...starts.map(({ acknowledged }) => acknowledged),
    ]);
    expect([await press.acknowledged, choices]).toEqual([{ type: 6 }, []]);
    thaw();
    const seenBy = ({ visitor }) => visitor.messages().map((message) => [isPrivate(message), message.text]);
    await eventually(() => {
      expect(moves(player.see(board))).toBe(3);
      expect(seenBy(starter)).toEqual([
        [true, 'Here you go ⬇️'],
        [false, expect.stringContaining('campaign 1')],
      ]);
      expect(seenBy(mistaken)).toEqual([[true, expect.stringContaining('no level 999')]]);
    });
    await recovery();
  });

  test('a long one refuses the press and those typed ahead of it, and none is applied later', async () => {
    await world.restart(undefined, { redisTimeoutMs: undefined });
    const { player, board } = await afterTwoMoves();
    const before = await stored(player);
    const thaw = await world.freezeRedis();
    const presses = [...'rrr'].map((step) => player.tap(board, step));
    // Each is deferred, so it was acknowledged before the Redis timeout, which is within Discord's three seconds.
    expect(await Promise.all(presses.map(({ acknowledged }) => acknowledged))).toEqual(
      Array(3).fill({ type: 6 }),
    );
    await eventually(() => expect(player.visitor.messages().filter(isPrivate)).toHaveLength(3));
    expect(await noticeFor(player)).toMatch(/too slow.*did not count/);
    thaw();
    await recovery();
    await world.idle();
    expect(await stored(player)).toEqual(before);
    expect(moves(await player.press(board, 'r'))).toBe(3);
    await world.restart();
  });
});

test('while Redis is full, a move, a win and a typed line are refused whole, and reading goes on', async () => {
  const { player, board } = await afterTwoMoves();
  const lastStep = await player.play(board, 'rrrrr');
  const before = await stored(player);
  await onEveryNode('CONFIG', 'SET', 'maxmemory', 1);
  const answers = [
    await player.press(lastStep, 'l'),
    await player.press(lastStep, 'r'),
    await player.type(lastStep, 'llr'),
  ];
  const exported = await player.slash('export');
  await onEveryNode('CONFIG', 'SET', 'maxmemory', 0);

  for (const answer of answers)
    expect([isPrivate(answer), answer.text]).toEqual([
      true,
      expect.stringMatching(/is full, so that did not count/),
    ]);
  expect([answers[2].text, exported.text]).toEqual([
    expect.stringContaining('llr'),
    expect.stringContaining('rrrrrrr'),
  ]);
  expect(await stored(player)).toEqual(before);
  await recovery();
  expect((await player.press(lastStep, 'r')).text).toContain('Solved');
});

test('once a later release has upgraded the data, all play is refused and nothing is written', async () => {
  const { player, board } = await afterTwoMoves();
  await world.redis.set('sokoban:{global}:format', FORMAT_VERSION + 1);
  await eventually(() => expect(world.warnings).toHaveLength(world.processes));
  const before = await dump(world.redis);
  for (const answer of [await player.press(board, 'r'), await player.start('1')])
    expect(answer.text).toMatch(/newer version.*did not count/);
  expect(await dump(world.redis)).toEqual(before);
  await world.redis.set('sokoban:{global}:format', FORMAT_VERSION);
  await recovery();
  expect(moves(await player.press(board, 'r'))).toBe(3);
});

describe('one unreadable record', () => {
  const gameKey = async (player) =>
    (await world.redis.keys(`*{s:${player.channel.guild}}:game:????????????`))[0];
  const editField = (field, change) => async (key) =>
    world.redis.hset(key, field, JSON.stringify(change(JSON.parse(await world.redis.hget(key, field)))));
  const DAMAGE = {
    'a setup that is cut short': (key) => world.redis.hset(key, 'setup', '{"version":2,"chan'),
    'a state that is missing': (key) => world.redis.hdel(key, 'state'),
    'a player inside a wall': editField('state', (state) => ({
      ...state,
      play: { ...state.play, player: 0 },
    })),
    'a board that is no level': editField('setup', (setup) => ({
      ...setup,
      level: { ...setup.level, rows: ['#'] },
    })),
    'a history entry that is no JSON': (key) => world.redis.rpush(`${key}:done`, '\0'),
    'a key of another type': (key) => world.redis.set(key, 'text'),
  };

  test.each(Object.keys(DAMAGE))('%s stops that game alone, and its channel can start anew', async (name) => {
    const { player, board } = await afterTwoMoves();
    const key = await gameKey(player);
    const friend = player.friend();
    const beside = await friend.start('hall 1', { mode: 'private' });
    await DAMAGE[name](key);
    const damaged = await dump(world.redis, `${key}*`);

    const refusal = await player.press(board, 'r');
    expect([isPrivate(refusal), refusal.text]).toEqual([true, expect.stringContaining('is damaged')]);
    expect(moves(await friend.press(beside, 'r'))).toBe(1);
    const fresh = await player.start('hall 1');
    expect([fresh.text, moves(await player.press(fresh, 'r'))]).toEqual([
      expect.stringContaining('this one replaces it'),
      1,
    ]);
    expect(await dump(world.redis, `${key}*`)).toEqual(damaged);
    expect(world.warnings.splice(0)).toEqual([expect.stringMatching(/^The record of game \S+ is damaged.$/)]);
  });

  test('of a newer format is refused, and left in its place', async () => {
    const { player, board } = await afterTwoMoves();
    await editField('setup', (setup) => ({ ...setup, version: FORMAT_VERSION + 1 }))(await gameKey(player));
    const before = await stored(player);
    for (const answer of [await player.press(board, 'r'), await player.start('2')])
      expect(answer.text).toContain('A newer version of me saved this game');
    expect([await stored(player), world.warnings.splice(0).length]).toEqual([before, 1]);
  });

  test('keeps nobody from getting their data and being forgotten', async () => {
    const { player } = await afterTwoMoves();
    await DAMAGE['a setup that is cut short'](await gameKey(player));
    const question = await player.slash('forget');
    expect(String(world.discord.files.read(question.attachments[0].id))).toContain('"isDamaged": true');
    await player.press(question, 'Delete my data');
    await eventually(async () => expect(await keysNaming(world.redis, player.id)).toEqual([]));
  });

  test('among the settings is passed over', async () => {
    const player = world.player();
    await world.redis.hset(`sokoban:{s:${player.channel.guild}}:server-settings`, 'zone', '"UT');
    expect((await player.play(await player.start('1'), 'rrr')).text).toContain('Solved');
    expect(world.warnings.splice(0)).toEqual([expect.stringContaining('Passing over a damaged record')]);
  });
});
