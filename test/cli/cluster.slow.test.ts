import { expect, test } from 'vitest';
import { eventually, isPrivate, moves, Player, person } from '../support/bot/player.ts';
import { ranks, win } from '../support/bot/results.ts';
import { ownCluster, ownRedis, serverOn, standIn, started } from '../support/cli/cli-bot.ts';
import { runCli } from '../support/cli/process.ts';

test('two processes share a cluster, and the loss of a node stops only the servers that it holds', async () => {
  const [{ discord, settings, faults }, nodes] = [await standIn(), await ownCluster()];
  const shared = {
    ...settings,
    REDIS_CLUSTER: 'true',
    REDIS_URL: `${nodes[0].url}, ${nodes[1].url}`,
    SHARD_COUNT: '2',
  };
  const bots = await Promise.all(['0', '1'].map((SHARDS) => started({ ...shared, SHARDS })));
  expect(bots.map(({ out }) => out.includes('Invite the bot'))).toEqual([true, false]);

  const who = person();
  const players = Array.from({ length: 12 }, (_, at) => new Player(discord, who, serverOn(at % 2, at)));
  await win(players[0], '1', 'rrr');
  expect([await ranks(players[0]), (await players[1].start()).text]).toEqual([
    [[1, who.id, expect.stringContaining('★ 3')]],
    expect.stringContaining('campaign 2'),
  ]);

  const boards = [];
  for (const player of players) boards.push(await player.play(await player.start('2'), 'u'));
  const held = await nodes[2].redis.keys('*:channel:*');
  const isOnLostNode = players.map((player) => held.some((key) => key.endsWith(player.channel.id)));
  expect(new Set(isOnLostNode).size).toBe(2);
  await nodes[2].kill();
  await eventually(() =>
    expect(
      bots.map(({ err }) => err.includes(`Lost the connection to 127.0.0.1:${nodes[2].port} in`)),
    ).toEqual([true, true]),
  );
  const answers = [];
  for (const [at, player] of players.entries()) answers.push(await player.press(boards[at], 'r'));
  expect(answers.map(isPrivate)).toEqual(isOnLostNode);

  await nodes[2].launch();
  for (const [at, player] of players.entries())
    if (isOnLostNode[at])
      await eventually(async () => expect(moves(await player.press(boards[at], 'r'))).toBe(2));
  expect(faults).toEqual([]);
});

test('a node of a cluster is not taken for a lone server', async () => {
  const [{ settings }, nodes] = [await standIn(), await ownCluster()];
  const bot = runCli(['run'], { ...settings, REDIS_URL: nodes[0].url });
  expect([await bot.exited, bot.err]).toEqual([1, expect.stringMatching(/^.*Set REDIS_CLUSTER=true\.\n$/)]);
});

test('a cluster that is down stops the start, and the doctor says how to mend it', async () => {
  const [{ settings }, node] = [await standIn(), await ownRedis({ 'cluster-enabled': 'yes' })];
  const expectFailure = async () => {
    const [bot, doctor] = ['run', 'doctor'].map((command) =>
      runCli([command], { ...settings, REDIS_CLUSTER: 'true', REDIS_URL: node.url }),
    );
    expect([await bot.exited, bot.err, await doctor.exited, doctor.out]).toEqual([
      1,
      expect.stringMatching(/^.*the cluster is down or not formed\.\n$/),
      1,
      expect.stringMatching(/fail +redis.*cluster is down.*\n.*--cluster create/),
    ]);
  };
  await expectFailure();
  await node.redis.cluster('ADDSLOTS', 0);
  await expectFailure();
});
