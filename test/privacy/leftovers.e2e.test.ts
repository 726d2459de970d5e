// What an erasure must not leave behind, and what it may cost.
import { expect, test } from 'vitest';
import { UNDECIDABLE, xsb } from '../support/boards.ts';
import { channel, eventually, isSearching, person } from '../support/bot/player.ts';
import { forget, win } from '../support/bot/results.ts';
import { useWorld } from '../support/bot/world.ts';
import { dump, keysNaming } from '../support/redis/dump.ts';

const world = useWorld({ packs: { 'hard.xsb': xsb(UNDECIDABLE) } });

async function publish(player, board) {
  const editor = await player.settled(
    await player.fill(await player.slash('create'), 'Text', { board: xsb(board) }),
  );
  await player.fill(editor, 'Publish');
}

async function levelId(player) {
  const [key] = await world.redis.keys(`*${player.channel.guild}*:game:????????????`);
  return JSON.parse(await world.redis.hget(key, 'setup')).level.id;
}

const globalData = async () => JSON.stringify(await dump(world.redis, '*{global}*'));

test.each([
  ['a server', {}],
  ['a direct message', { guild: undefined }],
])("an import that is running in %s does not write its uploader's id back", async (_, where) => {
  const player = world.player(undefined, channel(where));
  const progress = await player.upload('slow.txt', `${xsb(UNDECIDABLE)}\n\n`.repeat(200));
  await player.settled(progress, /^(?!.*Checking levels)/s);
  await forget(player);
  await world.idle();
  expect(await keysNaming(world.redis, player.id)).toEqual([]);
});

test("a hint that is being searched for in a friend's game does not write the id back", async () => {
  const friend = world.player();
  const player = friend.friend();
  const priced = await player.press(await friend.play(await friend.start('hard'), 'u'), 'Hint');
  const board = await player.press(priced, 'Hint');
  await eventually(() => expect(isSearching(player.see(board))).toBe(true));
  await forget(player);
  await world.idle();
  expect(await keysNaming(world.redis, player.id)).toEqual([]);
});

test("a challenge on a member's level shows their name, and does not keep it after they are erased", async () => {
  const maker = world.player(person({ name: 'Quillon' }));
  const [friend, challenger] = [maker.friend(), maker.friend()];
  await publish(maker, '######|#@$ .#|######');
  const won = await win(friend, 'Quillon 1', 'rr', 'together');
  expect((await challenger.press(won, 'Match this')).text).toMatch(/Quillon 1.*by Quillon/s);
  await forget(maker);
  const challenges = await dump(world.redis, `*${maker.channel.guild}*:challenge:*`);
  expect([Object.keys(challenges).length, JSON.stringify(challenges).includes('Quillon')]).toEqual([
    1,
    false,
  ]);
});

test("solutions and hints of a server's own level are kept with the server, and erased with it", async () => {
  const player = world.player();
  const { guild } = player.channel;
  world.discord.gateway.join(guild);
  await player.import('own.xsb', xsb('#########|#       #|#@$  .  #|#########|Solution: ududRRR'));
  await player.hint(await player.start('own 1'));
  await player.slash('move', { moves: 'rrr' });
  await world.restart();
  expect((await player.friend().start('own 1', { mode: 'private' })).text).toContain('★★★ in 3');

  const id = await levelId(player);
  expect(await globalData()).not.toContain(id);
  world.discord.gateway.leave(guild);
  await eventually(async () =>
    expect(await world.redis.zscore('sokoban:{global}:removed', `s:${guild}`)).not.toBeNull(),
  );
  world.skew += 31 * 24 * 60 * 60_000;
  await world.catchUp();
  // The player's own mark that they took a hint lasts a week by Redis's clock.
  expect(await keysNaming(world.redis, id)).toEqual([`sokoban:{u:${player.id}}:hinted`]);
});

test("the solution of a draft's test play is erased with its author", async () => {
  const player = world.player();
  const text = xsb('##########|#        #|#@$   .  #|##########');
  await world.restart(undefined, { parSeconds: 1 });
  const editor = await player.settled(
    await player.fill(await player.slash('create'), 'Text', { board: text }),
  );
  // With no verdict, the test play has no par, so one is searched for.
  await world.redis.hdel(`sokoban:{s:${player.channel.guild}}:draft:${player.id}`, 'verdict');
  await player.press(editor, 'Test');
  await world.idle();
  expect((await player.start()).text).toContain('★★★ in 4');
  const id = await levelId(player);
  await world.restart();
  await forget(player);
  expect(await keysNaming(world.redis, id)).toEqual([]);
});

test("the commands that an erasure sends do not grow with other people's data", async () => {
  const countCommands = async (others) => {
    const player = world.player();
    for (let left = others; left > 0; left--) {
      const other = world.player(undefined, channel({ guild: player.channel.guild }));
      await win(other, '1', 'rrr', 'together');
      await other.start('2', { mode: 'solo' });
    }
    await win(player, '1', 'rrr', 'together');
    await win(player.in(channel({ guild: undefined })), '1', 'rrr');
    await world.idle();
    const before = (await world.service.status()).redisCommands;
    await Promise.all(world.nodes.map((node) => node.config('RESETSTAT')));
    await forget(player);
    const sent = (await world.service.status()).redisCommands - before;
    const stats = await Promise.all(world.nodes.map((node) => node.info('commandstats')));
    expect(stats.join()).not.toMatch(/cmdstat_(h?scan|keys):/);
    expect(await keysNaming(world.redis, player.id)).toEqual([]);
    return sent;
  };
  // The scheduler's own few commands may fall into either count.
  expect((await countCommands(20)) - (await countCommands(0))).toBeLessThan(10);
});

test("a player's index of keys does not keep games that were deleted", async () => {
  const player = world.player();
  const friend = player.friend();
  const indexed = async (who) =>
    (await world.redis.zrange(`sokoban:{s:${who.channel.guild}}:keys:${who.id}`, 0, -1)).filter((name) =>
      name.startsWith('game:'),
    );
  for (let round = 0; round < 3; round++)
    await friend.play(await player.play(await player.start('1'), 'r'), 'rr');
  expect([(await indexed(player)).length, (await indexed(friend)).length]).toEqual([1, 1]);
});

test('two servers with the same level each keep their own best solution', async () => {
  const players = [world.player(), world.player()];
  for (const player of players) {
    await player.import('twin.xsb', xsb('##########|#        #|#@$  .   #|##########|Solution: ududRRR'));
    expect((await win(player, 'twin 1', 'rrr')).text).toContain('the shortest solution ever found');
  }
  await world.restart();
  for (const player of players) expect((await player.start('twin 1')).text).toContain('★★★ in 3');
});
