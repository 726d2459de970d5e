// What an operator sees of a running bot: its log, /healthz and /metrics.
import { expect, onTestFinished, test } from 'vitest';
import { FORMAT_VERSION } from '../../src/store/format.ts';
import { eventually, moves, Player } from '../support/bot/player.ts';
import { ownRedis, standIn, started, withPassword } from '../support/cli/cli-bot.ts';
import { runCli } from '../support/cli/process.ts';
import { startRelay } from '../support/redis/relay.ts';

const originOf = (bot) => /(http:\S+)\/healthz/.exec(bot.out)[1];
const linesOf = (bot) =>
  bot.out
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

function expectHealth(bot, status, body) {
  return eventually(async () => {
    const response = await fetch(`${originOf(bot)}/healthz`);
    expect([response.status, await response.json()]).toEqual([status, body]);
  });
}

test('/healthz follows Redis and the gateway, on loopback', async () => {
  const [{ discord, settings }, node] = [await standIn(), await ownRedis()];
  const bot = await started({ ...settings, REDIS_URL: node.url, PORT: '0' });
  const well = { status: 'ok', gateway: 'ok', redis: 'ok' };
  expect(originOf(bot)).toMatch(/^http:\/\/127\.0\.0\.1:/);
  await expectHealth(bot, 200, well);

  await node.kill();
  await expectHealth(bot, 503, { ...well, status: 'down', redis: 'down' });
  await node.launch();
  await expectHealth(bot, 200, well);

  discord.gateway.invalidate();
  await expectHealth(bot, 503, { ...well, status: 'down', gateway: 'down' });
  await expectHealth(bot, 200, well);
  expect((await fetch(`${originOf(bot)}/`)).status).toBe(404);
});

test('a Redis that is full, or has a new password, shows in /healthz and the log before anyone presses', async () => {
  const [{ settings }, node] = [await standIn(), await ownRedis({ requirepass: 'the-first-one' })];
  const bot = await started({ ...settings, REDIS_URL: withPassword(node, 'the-first-one'), PORT: '0' });
  await node.redis.config('SET', 'maxmemory', 1);
  await expectHealth(bot, 503, { status: 'down', gateway: 'ok', redis: 'full' });
  await node.redis.config('SET', 'maxmemory', 0);
  await expectHealth(bot, 200, { status: 'ok', gateway: 'ok', redis: 'ok' });
  await node.redis.config('SET', 'requirepass', 'the-second-one');
  await node.redis.client('KILL', 'TYPE', 'normal');
  await eventually(() =>
    expect(bot.err).toMatch(/Writes are refused.*OOM.*taken again.*Cannot log in.*WRONGPASS/s),
  );
});

test('after a failover, the bot leaves the replica for the primary that its address now leads to', async () => {
  const quick = { 'repl-diskless-sync-delay': 0 };
  const [{ discord, settings }, first, second] = [
    await standIn(),
    await ownRedis(quick),
    await ownRedis(quick),
  ];
  const address = await startRelay(first.port);
  onTestFinished(address.close);
  const bot = await started({ ...settings, REDIS_URL: address.url, PORT: '0' });
  const player = new Player(discord);
  const board = await player.play(await player.start('1'), 'r');
  await second.redis.replicaof('127.0.0.1', first.port);
  await eventually(async () => expect(await second.redis.info()).toContain('master_link_status:up'));

  await second.redis.replicaof('NO', 'ONE');
  address.pointAt(second.port);
  await first.redis.replicaof('127.0.0.1', second.port);
  await eventually(() => expect(bot.err).toMatch(/Writes are refused.*READONLY.*taken again/s));
  await expectHealth(bot, 200, { status: 'ok', gateway: 'ok', redis: 'ok' });
  expect(moves(await player.press(board, 'r'))).toBe(2);
});

test('a Redis that does not persist is warned of at the start, and again when its data goes', async () => {
  const [{ settings }, node] = [await standIn(), await ownRedis({ appendonly: 'no' })];
  const bot = await started({ ...settings, REDIS_URL: node.url });
  await eventually(() => expect(bot.err).toMatch(/^Redis: The append-only file is off.*appendonly yes/));
  await node.kill();
  await node.launch();
  await eventually(async () =>
    expect([bot.err, await node.redis.get('sokoban:{global}:format')]).toEqual([
      expect.stringContaining('The data has gone'),
      String(FORMAT_VERSION),
    ]),
  );
});

test('/metrics counts what was played, and names nobody', async () => {
  const { discord, settings } = await standIn();
  const bot = await started({ ...settings, PORT: '0' });
  const player = new Player(discord);
  await player.start('999');
  await player.play(await player.start('1'), 'rr');
  await eventually(async () => {
    const text = await (await fetch(`${originOf(bot)}/metrics`)).text();
    expect(text.split('\n')).toEqual(
      expect.arrayContaining([
        'sokoban_interactions_total{kind="command",outcome="refused"} 1',
        'sokoban_interactions_total{kind="command",outcome="done"} 1',
        'sokoban_interactions_total{kind="control",outcome="done"} 2',
        'sokoban_acknowledgement_seconds_count 4',
        'sokoban_discord_requests_total{status="204"} 3',
        'sokoban_shard_up{shard="0"} 1',
        'sokoban_redis_up 1',
        expect.stringMatching(/^process_resident_memory_bytes \d+$/),
      ]),
    );
    expect(text).not.toMatch(new RegExp(`${player.id}|${player.channel.guild}`));
  });
});

test('a JSON log is one object a line, and a fault in it names no secret and no user', async () => {
  const [{ discord, settings }, node] = [await standIn(), await ownRedis({ requirepass: 'a-long-password' })];
  const bot = await started({
    ...settings,
    REDIS_URL: withPassword(node, 'a-long-password'),
    LOG_FORMAT: 'json',
  });
  const player = new Player(discord);
  const board = await player.start('1');
  discord.injectError = () => ({ answer: 'unknownInteraction' });
  const press = player.tap(board, 'r');
  await bot.says(/10062/);
  expect([await bot.stop(), bot.err]).toEqual([0, '']);

  expect(linesOf(bot)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ level: 'info', event: 'ready', shards: '0', time: expect.any(String) }),
      expect.objectContaining({
        level: 'warn',
        event: 'fault',
        source: 'discord',
        code: '10062',
        control: 'right',
      }),
    ]),
  );
  for (const secret of [discord.token, 'a-long-password', press.token, player.id])
    expect(bot.out).not.toContain(secret);
});

test('with --json, a fault in the settings is JSON too', async () => {
  const bot = runCli(['run', '--json'], { SHARDS: '3' });
  expect([await bot.exited, linesOf(bot)]).toEqual([
    1,
    [
      expect.objectContaining({
        level: 'error',
        source: 'setup',
        msg: expect.stringContaining('SHARDS needs SHARD_COUNT'),
      }),
    ],
  ]);
});

test('a port that is taken keeps no bot from running', async () => {
  const { discord, settings } = await standIn();
  const bot = await started({ ...settings, PORT: new URL(discord.apiUrl).port });
  expect([bot.err, (await fetch(`${originOf(bot)}/healthz`)).status]).toEqual([
    expect.stringContaining('already in use'),
    200,
  ]);
});
