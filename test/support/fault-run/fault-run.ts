// Plays on a real bot process while faults strike it, and then checks all that was shown against what is stored.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Cleanup } from '../../../src/cli/server/cleanup.ts';
import { StandIn } from '../../../src/playground/stand-in/stand-in.ts';
import { createKeys } from '../../../src/store/keys.ts';
import { seededRandom } from '../boards.ts';
import { eventually } from '../bot/player.ts';
import { checkRecount } from '../bot/recount.ts';
import { SOURCE_BIN, startProgram } from '../cli/program.ts';
import { RedisNode } from '../redis/redis-node.ts';
import { startRelay } from '../redis/relay.ts';
import { mountSmallDisk } from '../small-disk.ts';
import { checkHistory, winKey } from './check-history.ts';
import { FAULTS, shuffleFaults } from './faults.ts';
import { Players } from './players.ts';

const keys = createKeys('sokoban');
/** Play must have resumed by itself, and shown this many boards, before the next fault. */
const BOARDS_BETWEEN = 40;
/** Receipts expire, so they are collected along the way. */
const FAULTS_PER_COLLECTION = 20;
const DISK_MEGABYTES = 512;

async function startSystem({ folder, program = SOURCE_BIN, redisSettings }, cleanup) {
  const mountPoint = join(folder, 'disk');
  mkdirSync(mountPoint);
  const disk = await mountSmallDisk(mountPoint, DISK_MEGABYTES);
  cleanup.add(disk.close);
  const node = await RedisNode.start(disk.path, redisSettings);
  cleanup.add(() => node.stop());
  const relay = await startRelay(node.port);
  cleanup.add(() => relay.close());
  const discord = await StandIn.start();
  cleanup.add(() => discord.close());
  const settings = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    REDIS_URL: relay.url,
    PORT: '0',
    RANDOM_STOCK: '0',
    SOLVER_THREADS: '1',
  };
  const runs = [];
  const system = {
    disk,
    node,
    relay,
    discord,
    runs,
    async startBot() {
      system.bot = startProgram(process.execPath, [program, 'run'], settings, folder);
      runs.push(system.bot);
      await system.bot.says(/Ready as/);
    },
  };
  cleanup.add(() => system.bot?.stop());
  await system.startBot();
  return system;
}

async function noteReceipts(redis, presses) {
  for (const key of await redis.keys('*:request:*')) {
    const press = presses.get(key.split(':').at(-1));
    if (press) press.hasReceipt = true;
  }
}

async function storedGame(redis, guild, id) {
  const state = JSON.parse(await redis.hget(keys.game(`s:${guild}`, id), 'state'));
  const list = async (key) => (await redis.lrange(key, 0, -1)).map((json) => JSON.parse(json));
  const [done, undone] = await Promise.all(
    [keys.done, keys.undone].map((key) => list(key(`s:${guild}`, id))),
  );
  return state && { done, undone, play: state.play, revision: state.revision };
}

/** Each player is in one server, so their own progress must equal their scores there. */
async function checkProgress(redis, guild) {
  const read = async (key) =>
    Object.entries(await redis.hgetall(key))
      .map(([level, json]) => `${level} ${JSON.parse(json).stars} ${JSON.parse(json).moves}`)
      .sort()
      .join();
  for (const user of await redis.zrange(keys.ranking(`s:${guild}`), 0, -1))
    if ((await read(keys.progress(user))) !== (await read(keys.scores(`s:${guild}`, user))))
      throw new Error(`The progress of ${user} differs from their scores`);
}

async function checkServer(redis, guild, games) {
  const verdicts = [];
  for (const [id, game] of games)
    if (game.guild === guild)
      verdicts.push({ id, ...checkHistory(game.level, game.events, await storedGame(redis, guild, id)) });
  const violations = verdicts.flatMap(({ id, violation }) => (violation ? `Game ${id} ${violation}` : []));
  try {
    const scored = (await checkRecount(redis, guild)).map(winKey);
    const wins = verdicts.flatMap((verdict) => verdict.wins ?? []);
    violations.push(
      ...wins.filter((win) => !scored.includes(win)).map((win) => `The win ${win} has no score`),
      ...scored.filter((win) => !wins.includes(win)).map((win) => `The score ${win} had no win`),
    );
    await checkProgress(redis, guild);
    return { violations, solves: scored.length };
  } catch (error) {
    return { violations: [...violations, error.message], solves: 0 };
  }
}

/** The seed decides the faults, their order and what the players try. Where each fault lands is up to the machine. */
export async function faultRun({ seed, count, kinds = Object.keys(FAULTS), channels, ...options }) {
  const random = seededRandom(seed);
  const cleanup = new Cleanup();
  try {
    const system = await startSystem(options, cleanup);
    const players = new Players(system.discord, { seed, channels, servers: Math.ceil(channels / 4) });
    cleanup.add(() => players.stop());
    const resumption = async (after) => {
      const wanted = players.boardsShown + BOARDS_BETWEEN;
      await eventually(
        () =>
          players.boardsShown >= wanted || Promise.reject(new Error(`Play did not resume after ${after}`)),
      );
      await sleep(random(100));
    };

    const faults = shuffleFaults(kinds, count, random);
    await resumption('the start');
    for (const [at, name] of faults.entries()) {
      await FAULTS[name](system, random);
      await resumption(name);
      if (at % FAULTS_PER_COLLECTION === 0) await noteReceipts(system.node.redis, players.presses);
    }
    await players.stop();
    // Start-up recovers the outbox, which may still hold stars for a player's own progress.
    await system.bot.stop();
    await system.startBot();
    await noteReceipts(system.node.redis, players.presses);

    const servers = await Promise.all(
      players.guilds.map((guild) => checkServer(system.node.redis, guild, players.games)),
    );
    const presses = [...players.presses.values()];
    return {
      faults,
      games: players.games.size,
      presses: presses.length,
      refused: presses.filter(({ wasRefused }) => wasRefused).length,
      boardsShown: players.boardsShown,
      solves: servers.reduce((total, { solves }) => total + solves, 0),
      violations: servers.flatMap(({ violations }) => violations),
      stackTraces: system.runs.flatMap(({ err }) => err.match(/^.*(?:\n\s+at .*)+/gm) ?? []),
    };
  } finally {
    await cleanup.run(console.error);
  }
}
