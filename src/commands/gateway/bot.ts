import { setTimeout as sleep } from 'node:timers/promises';
import { Events, RESTEvents } from 'discord.js';
import type { GuildList } from '../../game/privacy/retention.ts';
import { RaceUpdater } from '../../game/races/race-updater.ts';
import { buildDailyPost } from '../daily/post-message.ts';
import { buildEventPost } from '../events/messages.ts';
import { createPoster } from '../posts/poster.ts';
import { createRoles } from '../posts/roles.ts';
import { createRaceSender } from '../races/race-sender.ts';
import { TokenCipher } from '../races/tokens.ts';
import { MessageUpdater } from '../routing/message-updater.ts';
import type { Posters } from '../routing/request.ts';
import { Router, type RouterOptions } from '../routing/router.ts';
import { type Application, type InstallLinks, installLinks } from './application.ts';
import { createClient, createRest } from './client.ts';
import { watchGuilds } from './guilds.ts';
import { logIn, toLoginError, watchFatalDisconnect } from './login.ts';
import { fetchCommands, registerCommands } from './register.ts';
import { type Sharding, shardStates, watchShards } from './shards.ts';

const DRAIN_MS = 5000;
/** Long enough for the daily post to take in the last win. */
const IDLE_AFTER_MS = 2 * 60_000;

export interface BotOptions
  extends Omit<RouterOptions, 'posters' | 'raceUpdater' | 'cipher' | 'updater' | 'commandIds'> {
  readonly raceEditMs?: number;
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
  readonly posters: Posters;
  readonly raceUpdater: RaceUpdater;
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
  const { token, apiUrl, application, observer, now, onError } = options;
  const client = createClient(apiUrl, options.sharding);
  const rest = createRest(apiUrl, token);
  const posters = {
    daily: createPoster(rest, buildDailyPost),
    event: createPoster(rest, buildEventPost),
    roles: createRoles(rest, application.id),
  };
  const guilds = watchGuilds(client, options.onMembership);
  const shared = {
    cipher: new TokenCipher(token),
    updater: new MessageUpdater(onError),
    commandIds: new Map<string, string>(),
  };
  const sender = createRaceSender({ ...shared, now, client, rest, application: application.id });
  const raceUpdater = new RaceUpdater(options.services, sender, now, options.raceEditMs);
  const router = new Router({ ...options, ...shared, posters, raceUpdater });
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
  for (const each of [client.rest, rest])
    each.on(RESTEvents.Response, (_, { status }) => observer.discordAnswered(status));
  const disconnected = watchFatalDisconnect(client);

  try {
    const hasFirstShard = options.sharding.ids?.includes(0) ?? true;
    const commands = await (hasFirstShard
      ? registerCommands(rest, application, options.services.warn)
      : fetchCommands(rest, application));
    for (const { name, id } of commands) shared.commandIds.set(name, id);
    const { user } = await Promise.race([logIn(client, token), disconnected]);
    watchShards(client, (shard, isUp) => isStopping || observer.shardChanged(shard, isUp));
    return {
      name: user.username,
      links: hasFirstShard ? installLinks(application) : undefined,
      shards: () => shardStates(client),
      guilds,
      posters,
      raceUpdater,
      disconnected,
      handled,
      isIdle: () => performance.now() - lastInteractionAt > IDLE_AFTER_MS,
      async stop() {
        isStopping = true;
        const timeUp = sleep(DRAIN_MS, undefined, { ref: false });
        // Presses are served until the gateway closes. Answering them needs neither the gateway nor the token.
        await Promise.race([handled(), sleep(DRAIN_MS / 2, undefined, { ref: false })]);
        await Promise.race([
          Promise.all([raceUpdater.stop(), client.destroy().then(() => handled())]),
          timeUp,
        ]);
      },
    };
  } catch (error) {
    await client.destroy();
    throw toLoginError(error, apiUrl);
  }
}
