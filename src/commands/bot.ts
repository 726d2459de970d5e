import { setTimeout as sleep } from 'node:timers/promises';
import { Events, RESTEvents } from 'discord.js';
import type { Poster } from '../game/daily-posts.ts';
import type { Roster } from '../game/retention.ts';
import { createClient, createRest } from './client.ts';
import { posterOn } from './daily/poster.ts';
import { type Links, register } from './installing.ts';
import { dismissalOf, logIn, loginError } from './login.ts';
import { watchRoster } from './roster.ts';
import { Router, type RouterOptions } from './router.ts';
import { type Sharding, shardStates, watchShards } from './shards.ts';

const DRAIN_MS = 5000;

export interface BotOptions extends Omit<RouterOptions, 'poster'> {
  readonly onMembership: (server: string, isMember: boolean) => void;
  readonly token: string;
  /** Unset for Discord itself. */
  readonly apiUrl: string | undefined;
  readonly sharding: Sharding;
}

export interface Bot {
  readonly name: string;
  /** Only the process with shard 0 registers the commands, and has these. */
  readonly links: Links | undefined;
  /** Whether each of this process's shards is connected. */
  shards(): ReadonlyMap<number, boolean>;
  readonly roster: Roster;
  readonly poster: Poster;
  /** Rejects with a LoginError if Discord ends the connection for good. */
  readonly dismissed: Promise<never>;
  /** Resolves once the interactions in flight are handled, or only the one with this id. */
  handled(interaction?: string): Promise<unknown>;
  /** Finishes the interactions in flight, and logs out. */
  stop(): Promise<void>;
}

/** Logs in and registers the commands. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, observer, reportFault } = options;
  const client = createClient(apiUrl, options.sharding);
  const rest = createRest(apiUrl, token);
  const poster = posterOn(rest);
  const roster = watchRoster(client, options.onMembership);
  const router = new Router({ ...options, poster });
  const inFlight = new Map<Promise<void>, string>();
  const handled = (only?: string): Promise<unknown> =>
    Promise.all([...inFlight].map(([handling, id]) => (only ?? id) === id && handling));
  let isStopping = false;
  client.on(Events.InteractionCreate, (interaction) => {
    const handling = router.handle(interaction).finally(() => inFlight.delete(handling));
    inFlight.set(handling, interaction.id);
  });
  client.on(Events.Error, reportFault);
  for (const sender of [client.rest, rest])
    sender.on(RESTEvents.Response, (_, { status }) => observer.discordAnswered(status));
  const dismissed = dismissalOf(client);

  try {
    const { application, user } = await Promise.race([logIn(client, token), dismissed]);
    watchShards(client, (shard, isUp) => isStopping || observer.shardChanged(shard, isUp));
    return {
      name: user.username,
      links: client.ws.shards.has(0) ? await register(rest, application.id) : undefined,
      shards: () => shardStates(client),
      roster,
      poster,
      dismissed,
      handled,
      async stop() {
        isStopping = true;
        const timeUp = sleep(DRAIN_MS, undefined, { ref: false });
        // Presses are served until the gateway is closed. Their answers need neither it nor the token.
        await Promise.race([handled(), sleep(DRAIN_MS / 2, undefined, { ref: false })]);
        await Promise.race([client.destroy().then(() => handled()), timeUp]);
      },
    };
  } catch (error) {
    await client.destroy();
    throw loginError(error, apiUrl);
  }
}
