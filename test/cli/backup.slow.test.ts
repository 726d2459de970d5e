// The steps that copy data, as docs/operators/operating.md and docs/operators/scaling.md give them.
import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findRedisProgram } from '../../src/store/redis/private-server/program.ts';
import { moves, Player } from '../support/bot/player.ts';
import { ranks, win } from '../support/bot/results.ts';
import { ownCluster, ownRedis, standIn, started, withPassword } from '../support/cli/cli-bot.ts';
import { runCli } from '../support/cli/process.ts';
import { scratch } from '../support/scratch.ts';

const PASSWORD = 'a-long-password';

async function finished(args, settings) {
  const run = runCli(args, settings);
  return [await run.exited, run.out + run.err];
}

async function redisCli(...args) {
  const { path, env } = await findRedisProgram(console.error);
  execFileSync(path.replace(/server$/, 'cli'), args, { env, stdio: 'ignore' });
}

/** Wins a level, and leaves another two moves in. */
async function playedOn(discord) {
  const player = new Player(discord);
  await win(player, '1', 'rrr');
  return { player, board: await player.play(await player.start('2'), 'ur') };
}

async function expectRestored({ player, board }) {
  expect([moves(await player.press(board, 'undo')), await ranks(player)]).toEqual([
    1,
    [[1, player.id, expect.stringContaining('★ 3')]],
  ]);
}

test('a backup of a running bot brings back its games and scores, and what it replaces is kept', async () => {
  const { discord, settings } = await standIn();
  const file = join(scratch(), 'games.rdb');
  const bot = await started(settings);
  const played = await playedOn(discord);
  expect(await finished(['backup', file], settings)).toEqual([
    0,
    expect.stringMatching(/^Backed up \d+ keys.*\n$/),
  ]);
  await played.player.press(played.board, 'r');
  expect(await finished(['backup', file], settings)).toEqual([1, expect.stringContaining('exists already')]);
  expect(await finished(['restore', file], settings)).toEqual([
    1,
    expect.stringContaining('Stop the bot first'),
  ]);

  await bot.stop();
  const [code, said] = await finished(['restore', file], settings);
  expect([code, existsSync(/before is in (\S+)\. /.exec(said)[1])]).toEqual([0, true]);
  const restored = await started(settings);
  await expectRestored(played);

  // What is played after a restore is kept too.
  await restored.stop();
  await started(settings);
  expect(moves(await played.player.start())).toBe(1);
});

test('a file that is no whole backup is refused, and the data stays', async () => {
  const { discord, settings } = await standIn();
  const folder = scratch({ 'notes.txt': 'no snapshot' });
  const bot = await started(settings);
  const played = await playedOn(discord);
  await bot.stop();
  await finished(['backup', join(folder, 'whole.rdb')], settings);
  writeFileSync(join(folder, 'half.rdb'), readFileSync(join(folder, 'whole.rdb')).subarray(0, -200));

  const reasons = {
    'notes.txt': 'no snapshot of Redis',
    'half.rdb': 'cut short',
    'none.rdb': 'no such file',
  };
  for (const [name, reason] of Object.entries(reasons))
    expect(await finished(['restore', join(folder, name)], settings)).toEqual([
      1,
      expect.stringContaining(reason),
    ]);
  expect(readdirSync(settings.DATA_DIR).filter((name) => name.startsWith('redis-'))).toEqual([]);
  await started(settings);
  await expectRestored(played);
});

test("an operator's own Redis is backed up by redis-cli, and restored as an append-only file", async () => {
  const [{ discord, settings }, node] = [
    await standIn(),
    await ownRedis({ 'repl-diskless-sync-delay': 0, requirepass: PASSWORD }),
  ];
  const file = join(scratch(), 'games.rdb');
  const own = { ...settings, REDIS_URL: withPassword(node, PASSWORD) };
  const bot = await started(own);
  const played = await playedOn(discord);
  expect(await finished(['backup', file], own)).toEqual([1, expect.stringContaining('redis-cli --rdb')]);
  await redisCli('-u', node.url.replace('//', `//default:${PASSWORD}@`), '--rdb', file);
  await bot.stop();

  const folder = scratch();
  copyFileSync(file, join(folder, 'appendonly.aof'));
  await started({ ...settings, REDIS_URL: (await ownRedis({}, folder)).url });
  await expectRestored(played);
});

test('one Redis is copied into a cluster that has been tried out, and keeps its own keys', async () => {
  const [{ discord, settings }, old, nodes] = [
    await standIn(),
    await ownRedis({ requirepass: PASSWORD }),
    await ownCluster(),
  ];
  const clustered = { ...settings, REDIS_CLUSTER: 'true', REDIS_URL: nodes[0].url };
  await (await started(clustered)).stop();
  const bot = await started({ ...settings, REDIS_URL: withPassword(old, PASSWORD) });
  const played = await playedOn(discord);
  await bot.stop();

  const keys = await old.redis.dbsize();
  await redisCli(
    ...['--cluster', 'import', `127.0.0.1:${nodes[0].port}`, '--cluster-from', `127.0.0.1:${old.port}`],
    ...['--cluster-copy', '--cluster-replace', '--cluster-from-pass', PASSWORD],
  );
  expect(await old.redis.dbsize()).toBe(keys);
  await started(clustered);
  await expectRestored(played);
});
