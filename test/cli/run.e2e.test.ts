import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findButton, moves, Player, readGrid } from '../support/bot/player.ts';
import { ownRedis, standIn, started, withPassword } from '../support/cli/cli-bot.ts';
import { isListening, runCli, runProgram } from '../support/cli/process.ts';
import { scratch } from '../support/scratch.ts';

async function listen(onConnection) {
  const server = createServer(onConnection).listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  return server.address().port;
}

test('with a token in .env, the bot registers its command and prints the least invite', async () => {
  const { discord, settings, faults } = await standIn();
  const cwd = scratch({ '.env': `\ufeffDISCORD_TOKEN="${discord.token}"\r\n` });
  const bot = await started({ DISCORD_API_URL: settings.DISCORD_API_URL }, [], cwd);
  expect(
    discord.commands.map(({ name, options }) => `${name}: ${options.map((each) => each.name).join(' ')}`),
  ).toEqual([
    'sokoban: start daily race event levels random move undo restart hint review leaderboard stats export import create packs settings forget help',
    'sokoban-admin: show timezone daily-channel imports default-mode event-start event-end end-game remove-pack remove-scores reset-leaderboard',
  ]);
  expect(bot.out).toContain('scope=applications.commands&integration_type=1\n');
  const permissions = 2 ** 10 + 2 ** 11 + 2 ** 15 + 2 ** 38;
  expect(bot.out).toContain(
    `https://discord.com/oauth2/authorize?client_id=900000000000000001&scope=bot+applications.commands&permissions=${permissions}\n`,
  );
  expect([existsSync(join(cwd, 'data/redis')), bot.err, faults]).toEqual([true, '', []]);
});

test.each(['the bot', 'the bot and Redis'])(
  "after kill -9 of %s, the old message's buttons and the whole history work",
  async (victims) => {
    const { discord, settings, socket, faults } = await standIn();
    const bot = await started(settings);
    const player = new Player(discord);
    const boards = [await player.start('classics 2', { board: 'emoji' })];
    for (const name of [...'luurr', 'Restart', ...'lluu'])
      boards.push(await player[name === 'Restart' ? 'more' : 'press'](boards.at(-1), name));
    const shown = boards.filter((board, at) => board.edits !== boards[at - 1]?.edits);
    const last = await player.press(shown.at(-1), 'undo');

    await bot.stop('SIGKILL');
    if (victims.includes('Redis'))
      process.kill(Number(readFileSync(join(socket, '../redis.pid'), 'utf8')), 'SIGKILL');
    const next = await started(settings);
    expect(next.out.includes('Picked up the private Redis')).toBe(victims === 'the bot');

    let board = await player.press(last, 'redo');
    for (const expected of shown.toReversed()) {
      expect([board.id, readGrid(board), moves(board)]).toEqual([
        last.id,
        readGrid(expected),
        moves(expected),
      ]);
      if (expected !== shown[0]) board = await player.press(board, 'undo');
    }
    expect([findButton(board, 'undo').disabled, moves(await player.press(board, 'l')), faults]).toEqual([
      true,
      1,
      [],
    ]);
    expect([await next.stop(), await isListening(socket)]).toEqual([0, false]);
  },
);

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'])(
  '%s finishes the press in flight and stops the private Redis',
  async (signal) => {
    const { discord, settings, socket } = await standIn();
    const bot = await started(settings);
    const player = new Player(discord);
    const board = await player.start('2');
    const requested = new Promise((resolve) => {
      discord.latency = () => resolve() ?? 300;
    });
    player.tap(board, 'u');
    await requested;
    expect([await bot.stop(signal), moves(player.see(board)), await isListening(socket), bot.err]).toEqual([
      0,
      1,
      false,
      '',
    ]);
  },
);

test('a signal to `npm start` stops the bot and its Redis too', async () => {
  const { settings, socket } = await standIn();
  // This runs in the checkout, so every setting is given, lest one come from a real .env.
  const npm = runProgram('npm', ['start'], { ...settings, REDIS_URL: '', LEVELS_PATH: '', PORT: '' }, '.');
  await npm.says(/Ready as/);
  await npm.stop();
  expect(await isListening(socket)).toBe(false);
});

test('with no token it says so and serves the playground, with its data apart', async () => {
  const cwd = scratch();
  const bot = await started({ PORT: '0' }, [], cwd);
  expect(bot.out).toContain('DISCORD_TOKEN is not set, so this is the playground');
  expect((await fetch(/http:\S+/.exec(bot.out)[0])).status).toBe(200);
  expect([existsSync(join(cwd, 'data/playground/redis')), existsSync(join(cwd, 'data/redis'))]).toEqual([
    true,
    false,
  ]);
});

test("REDIS_URL is used in place of a private Redis, and the playground keeps off a real bot's keys", async () => {
  const { discord, settings } = await standIn();
  const node = await ownRedis({ requirepass: 'a-long-password' });
  const [redis, url] = [node.redis, withPassword(node, 'a-long-password')];
  await started({ ...settings, REDIS_URL: url, PORT: '0' }, ['playground']);
  expect(new Set((await redis.keys('*')).map((key) => key.split(':')[0]))).toEqual(
    new Set(['sokoban-playground']),
  );

  await started({ ...settings, REDIS_URL: url });
  await new Player(discord).start();
  expect([
    (await redis.keys('sokoban:*:game:*')).length,
    existsSync(join(settings.DATA_DIR, 'redis')),
  ]).toEqual([1, false]);
});

describe('one clear line, no stack trace and no secret', () => {
  async function failure(settings, args = ['run']) {
    const bot = runCli(args, settings);
    expect(await bot.exited).toBe(1);
    expect(bot.err).toMatch(/^.+\n$/);
    expect(bot.out + bot.err).not.toContain('s3cret');
    return bot.err;
  }

  test('for a wrong token, tried once', async () => {
    const { settings, exchanges, socket } = await standIn();
    expect(await failure({ ...settings, DISCORD_TOKEN: 'wrong.s3cret.token' })).toContain(
      'Discord refused DISCORD_TOKEN',
    );
    expect([exchanges.length, await isListening(socket)]).toEqual([1, false]);
  });

  test('for a token that is reset while the bot runs', async () => {
    const { discord, settings } = await standIn();
    const bot = await started(settings);
    discord.gateway.disconnect(4004);
    expect([await bot.exited, bot.err]).toEqual([
      1,
      expect.stringMatching(/^Discord refused DISCORD_TOKEN.*\n$/),
    ]);
  });

  test('for no token', async () => {
    expect(await failure({})).toContain('DISCORD_TOKEN is not set');
  });

  test('for an unreachable Discord', async () => {
    expect(await failure({ DISCORD_TOKEN: 'a.s3cret.token' })).toContain('127.0.0.1:1 (DISCORD_API_URL)');
  });

  test('for an unreachable Redis, tried once and before Discord', async () => {
    const { settings, exchanges } = await standIn();
    let tries = 0;
    const port = await listen((socket) => socket.destroy(void tries++));
    expect(await failure({ ...settings, REDIS_URL: `redis://:s3cret@127.0.0.1:${port}` })).toContain(
      `Cannot use Redis at 127.0.0.1:${port}`,
    );
    expect(await failure({ ...settings, REDIS_URL: 'redis://:s3cret@127.0.0.1:1' })).toContain(
      'ECONNREFUSED',
    );
    expect([tries, exchanges]).toEqual([1, []]);
  });

  test('for a wrong Redis password or database', async () => {
    const { settings } = await standIn();
    const node = await ownRedis({ requirepass: 'right-s3cret' });
    expect(await failure({ ...settings, REDIS_URL: withPassword(node, 'wrong-s3cret') })).toContain(
      'WRONGPASS',
    );
    expect(await failure({ ...settings, REDIS_URL: `${withPassword(node, 'right-s3cret')}/99` })).toContain(
      'out of range',
    );
  });

  test('for a bad setting', async () => {
    expect(await failure({ REDIS_URL: 'http://:s3cret@host' }, [])).toContain(
      'REDIS_URL must be like redis://',
    );
  });

  test('for a port in use', async () => {
    const port = await listen(() => {});
    expect(await failure({ PORT: String(port) }, ['playground'])).toContain(`PORT ${port} is already in use`);
  });

  test('for a system where Redis can be neither found nor fetched', async () => {
    const line = await failure({ PATH: scratch(), XDG_CACHE_HOME: scratch() }, ['playground']);
    expect(line).toMatch(/no apt-get\)\. Set REDIS_URL, or install it with: \S+/);
  });

  test('for a broken level, and the rest of its pack loads', async () => {
    const { settings } = await standIn();
    const packs = scratch({ 'mine.txt': '#####\n#@$.#\n#####\n\n#####\n#@$ #\n#####\n' });
    const bot = await started({ ...settings, LEVELS_PATH: packs });
    expect(bot.err).toMatch(/^\S+mine.txt: skipped level 2: the board at line 5 has more boxes.*\n$/);
    expect(bot.out).toContain('mine (1)');
  });
});
