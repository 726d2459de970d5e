import { setTimeout as sleep } from 'node:timers/promises';
import { Events, RESTEvents } from 'discord.js';
import type { Poster } from '../../game/daily/posts.ts';
import type { GuildList } from '../../game/privacy/retention.ts';
import { createPoster } from '../daily/poster.ts';
import { Router, type RouterOptions } from '../routing/router.ts';
import { type Application, type InstallLinks, installLinks } from './application.ts';
import { createClient, createRest } from './client.ts';
import { watchGuilds } from './guilds.ts';
import { logIn, toLoginError, watchFatalDisconnect } from './login.ts';
import { fetchCommands, registerCommands } from './register.ts';
import { type Sharding, shardStates, watchShards } from './shards.ts';

const DRAIN_MS = 5000;
const IDLE_AFTER_MS = 60_000;

export interface BotOptions extends Omit<RouterOptions, 'poster'> {
  readonly onMembership: (server: string, isMember: boolean) => void;
  readonly token: string;
  /** Unset for Discord itself. */
  readonly apiUrl: string | undefined;
  readonly application: Application;
  readonly sharding: Sharding;
}

export interface Bot {
  readonly name: string;
  /** Only the process with shard 0 registers the commands, and has these. */
  readonly links: InstallLinks | undefined;
  /** Whether each of this process's shards is connected. */
  shards(): ReadonlyMap<number, boolean>;
  readonly guilds: GuildList;
  readonly poster: Poster;
  /** Rejects with a LoginError if Discord ends the connection for good. */
  readonly disconnected: Promise<never>;
  /** Resolves once the interactions in flight are handled, or only the one with this id. */
  handled(interaction?: string): Promise<unknown>;
  /** Whether no interaction has come lately. */
  isIdle(): boolean;
  /** Finishes the interactions in flight, and logs out. */
  stop(): Promise<void>;
}

/** Registers the commands, and only then logs in, so that a start that fails uses none of the daily logins. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, application, observer, onError } = options;
  const client = createClient(apiUrl, options.sharding);
  const rest = createRest(apiUrl, token);
  const poster = createPoster(rest);
  const guilds = watchGuilds(client, options.onMembership);
  const router = new Router({ ...options, poster });
  const inFlight = new Map<Promise<void>, string>();
  const handled = (only?: string): Promise<unknown> =>
    Promise.all([...inFlight].map(([handling, id]) => (only ?? id) === id && handling));
  let isStopping = false;
  let lastInteractionAt = -Infinity;
  client.on(Events.InteractionCreate, (interaction) => {
    lastInteractionAt = performance.now();
    const handling = router.handle(interaction).finally(() => inFlight.delete(handling));
    inFlight.set(handling, interaction.id);
  });
  client.on(Events.Error, onError);
  for (const sender of [client.rest, rest])
    sender.on(RESTEvents.Response, (_, { status }) => observer.discordAnswered(status));
  const disconnected = watchFatalDisconnect(client);

  try {
    const hasFirstShard = options.sharding.ids?.includes(0) ?? true;
    const commands = await (hasFirstShard
      ? registerCommands(rest, application, options.services.warn)
      : fetchCommands(rest, application));
    for (const { name, id } of commands) router.commandIds.set(name, id);
    const { user } = await Promise.race([logIn(client, token), disconnected]);
    watchShards(client, (shard, isUp) => isStopping || observer.shardChanged(shard, isUp));
    return {
      name: user.username,
      links: hasFirstShard ? installLinks(application) : undefined,
      shards: () => shardStates(client),
      guilds,
      poster,
      disconnected,
      handled,
      isIdle: () => performance.now() - lastInteractionAt > IDLE_AFTER_MS,
      async stop() {
        isStopping = true;
        const timeUp = sleep(DRAIN_MS, undefined, { ref: false });
        // Presses are served until the gateway closes. Answering them needs neither the gateway nor the token.
        await Promise.race([handled(), sleep(DRAIN_MS / 2, undefined, { ref: false })]);
        await Promise.race([client.destroy().then(() => handled()), timeUp]);
      },
    };
  } catch (error) {
    await client.destroy();
    throw toLoginError(error, apiUrl);
  }
}
