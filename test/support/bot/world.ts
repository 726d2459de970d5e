import { afterAll, afterEach, beforeAll, expect, inject } from 'vitest';
import { Cleanup } from '../../../src/cli/server/cleanup.ts';
import { StandIn } from '../../../src/playground/stand-in/stand-in.ts';
import { freeze } from '../redis/redis-node.ts';
import { scratch } from '../scratch.ts';
import { audit } from './audit.ts';
import { sharded, single } from './deployments.ts';
import { eventually, GIVE_UP_MS, Player } from './player.ts';

export function rethrow(error) {
  throw error;
}

/**
 * The real bot for one test file: discord.js on the stand-in, with a Redis of its own. A test fails
 * if it leaves a faulty request in `faults` or a warning in `warnings`; one that expects some
 * takes them out with `splice(0)`. No par is searched for unless `restart` is given `parSeconds`,
 * and no level is stocked unless it is given `randomStock`.
 */
export function useWorld({
  packs,
  levelPaths = packs ? [scratch(packs)] : [],
  settings: usual = {},
  deploy = inject('isSharded') ? sharded : single,
} = {}) {
  const dataDir = scratch();
  const cleanup = new Cleanup();
  const botCleanup = new Cleanup();
  const running = new Set();
  let thawRedis;
  let skew = 0;
  let hasRedelivered = false;
  const world = {
    warnings: [],
    /** Added to the bot's clock. */
    get skew() {
      return skew;
    },
    set skew(ms) {
      skew = ms;
      world.setSkew(ms);
    },
    /** Added to the stand-in's clock. */
    discordSkew: 0,
    /** Sets the bot's clock, which runs on from there. */
    setClock(time) {
      world.skew = new Date(time).getTime() - Date.now();
    },
    /** Does the background work that is due: daily posts, and erasures. */
    catchUp: () => world.service.scheduler.catchUp(),
    /** Waits until the bot has finished all that it has begun. Call it before asserting that nothing happened. */
    idle: () => Promise.all([...running].map((service) => service.idle())),
    /** Redis answers nothing until the test ends, or calls the function that this returns. */
    async freezeRedis() {
      thawRedis = await freeze(world.nodes);
      return thawRedis;
    },
    /** Holds back the bot's next `count` requests to Discord. `held` resolves once it has made them all. */
    holdRequests(count) {
      const held = [];
      world.discord.latency = () => (held.length < count ? new Promise((resolve) => held.push(resolve)) : 0);
      return {
        held: eventually(() => expect(held).toHaveLength(count)),
        release: () => held.map((resolve) => resolve(0)),
      };
    },
    player: (who, where) => new Player(world.discord, who, where),
    /** Delivers interactions again. The bot may acknowledge an old one twice, so error 40060 is allowed. */
    deliverAgain(...interactions) {
      hasRedelivered = true;
      for (const interaction of interactions) world.discord.interactions.deliver(interaction);
    },
    /** Starts a bot beside any that are running. */
    async startProcess(processCleanup, settings = {}) {
      const { token, apiUrl } = world.discord;
      const options = {
        token,
        apiUrl,
        levelPaths,
        prefix: 'sokoban',
        parSeconds: 0,
        randomStock: 0,
        skipsDailies: true,
        solverThreads: 1,
        redisTimeoutMs: GIVE_UP_MS,
        raceEditMs: 150,
        ...usual,
        ...settings,
      };
      const service = await world.startBot(options, (line) => world.warnings.push(line), processCleanup);
      running.add(service);
      processCleanup.add(() => running.delete(service));
      return service;
    },
    stop: () => botCleanup.run(rethrow),
    async restart(paths = levelPaths, settings = {}) {
      await world.stop();
      world.service = await world.startProcess(botCleanup, { levelPaths: paths, ...settings });
    },
  };

  beforeAll(async () => {
    world.discord = await StandIn.start({
      now: () => Date.now() + world.discordSkew,
      acknowledgeMs: GIVE_UP_MS,
    });
    world.discord.handled = ({ id }) => Promise.all([...running].map((service) => service.handled(id)));
    cleanup.add(() => world.discord.close());
    Object.assign(world, audit(world.discord), await deploy(dataDir, cleanup));
    cleanup.add(() => botCleanup.run(rethrow));
    await world.restart();
    world.loadWarnings = world.warnings.splice(0);
  });
  afterEach(() => {
    thawRedis?.();
    world.discord.latency = undefined;
    world.discord.injectError = undefined;
    const faults = world.faults.splice(0).filter((fault) => !(hasRedelivered && fault.includes('40060')));
    hasRedelivered = false;
    expect([...faults, ...world.warnings.splice(0)]).toEqual([]);
  });
  afterAll(() => cleanup.run(rethrow));
  return world;
}
