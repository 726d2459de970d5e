// The faults of a run. Each is given the running system and a random number generator, and ends once its cause has gone.
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../bot/player.ts';

const REQUESTS_HIT = 4;

/** Discord answers the next few requests of play with an error, having acted on them or not. */
const discordAnswers =
  (answer, takesEffect) =>
  async ({ discord }, random) => {
    let left = REQUESTS_HIT;
    discord.injectError = (_, path) =>
      /^\/(interactions|webhooks)/.test(path) && left-- > 0
        ? { answer, takesEffect: takesEffect ?? random(2) === 0 }
        : undefined;
    await eventually(() => left <= 0 || Promise.reject(new Error('No request came')));
  };

export const FAULTS = {
  async 'kill -9 of the bot'(system) {
    await system.bot.stop('SIGKILL');
    await system.startBot();
  },
  async 'kill -9 of Redis'({ node }, random) {
    await node.kill();
    await sleep(random(500));
    await node.launch();
  },
  async 'kill -9 of both'(system) {
    await Promise.all([system.bot.stop('SIGKILL'), system.node.kill()]);
    await system.node.launch();
    await system.startBot();
  },
  /** Redis exits at the first write that does not fit, and a supervisor starts it once there is room. */
  async 'full disk'({ disk, node }, random) {
    disk.fill();
    await node.exited;
    await sleep(random(500));
    disk.free();
    await node.launch();
  },
  'Redis connection cut': ({ relay }) => relay.cut(),
  "a saved move's answer lost": ({ relay }) => relay.cutAfter('"kind":"steps"'),
  async 'Redis requests held back'({ relay }, random) {
    const release = relay.holdRequests();
    await sleep(1200 + random(1600));
    release();
  },
  'gateway cut': ({ discord }) => discord.gateway.close(),
  'gateway session ended': ({ discord }) => discord.gateway.invalidate(),
  'Discord hangs up': discordAnswers('hangUp'),
  'Discord 429': discordAnswers('rateLimited', false),
  'Discord 500': discordAnswers('serverError'),
  'Discord 502': discordAnswers('badGateway'),
  'Discord 10062': discordAnswers('unknownInteraction', false),
  'Discord 40060': discordAnswers('alreadyAcknowledged', true),
  'Discord 50027': discordAnswers('invalidWebhookToken', false),
};

/** `count` names, each as often as any other, in a random order. */
export function shuffleFaults(names, count, random) {
  const left = Array.from({ length: count }, (_, at) => names[at % names.length]);
  return Array.from({ length: count }, () => left.splice(random(left.length), 1)[0]);
}
