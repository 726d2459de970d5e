import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  DiscordAPIError,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  type Interaction,
  Options,
  PermissionFlagsBits,
  PermissionsBitField,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import type { Poster } from '../game/daily-posts.ts';
import type { Roster } from '../game/retention.ts';
import { posterOn } from './daily/poster.ts';
import { watchRoster } from './roster.ts';
import { Router, type RouterOptions } from './router.ts';
import { commandDefinitions } from './slash/commands.ts';

/** Attach Files takes effect only where the bot can also see the channel and send in it. */
const PERMISSIONS = [
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.AttachFiles,
];
const UNCACHED = [
  ...['MessageManager', 'GuildMemberManager', 'UserManager', 'GuildEmojiManager', 'GuildStickerManager'],
  ...['GuildScheduledEventManager', 'PresenceManager', 'StageInstanceManager', 'VoiceStateManager'],
];
const LOGIN_MS = 60_000;
const DRAIN_MS = 5000;
const AUTHORISE = 'https://discord.com/oauth2/authorize';
const WRONG_TOKEN =
  'Discord refused DISCORD_TOKEN. In the developer portal, open your application, then Bot, then Reset Token, and put the new token in .env.';

/** The bot cannot run. The message is one line, fit to show the operator. */
export class LoginError extends Error {}

export interface BotOptions extends Omit<RouterOptions, 'poster'> {
  readonly onMembership: (server: string, isMember: boolean) => void;
  readonly token: string;
  /** Unset for Discord itself. */
  readonly apiUrl: string | undefined;
}

export interface Bot {
  readonly name: string;
  readonly inviteUrl: string;
  /** Absent if the application does not allow user installs. */
  readonly installUrl: string | undefined;
  readonly roster: Roster;
  readonly poster: Poster;
  /** Rejects with a LoginError if Discord ends the connection for good. */
  readonly dismissed: Promise<never>;
  /** Finishes the interactions in flight, and logs out. */
  stop(): Promise<void>;
}

/** discord.js's own generateInvite would point the link at DISCORD_API_URL. */
function inviteUrl(application: string): string {
  const permissions = PermissionsBitField.resolve(PERMISSIONS);
  return `${AUTHORISE}?client_id=${application}&scope=bot+applications.commands&permissions=${permissions}`;
}

function loginError(error: unknown, apiUrl: string | undefined): LoginError {
  if (error instanceof LoginError) return error;
  const { code, message } = error as { code?: unknown; message?: string };
  if (code === DiscordjsErrorCodes.TokenInvalid || message === 'Authentication failed')
    return new LoginError(WRONG_TOKEN);
  const where = apiUrl ? `Discord's API at ${new URL(apiUrl).host} (DISCORD_API_URL)` : 'Discord';
  return new LoginError(`Cannot start on ${where}: ${(message || String(code)).replaceAll('\n', ' ')}`);
}

/** Returns whether Discord took the commands for user installs too. It is no reason not to serve servers. */
async function register(rest: REST, application: string): Promise<boolean> {
  const put = (allowsUserInstall: boolean): Promise<boolean> =>
    rest
      .put(Routes.applicationCommands(application), { body: commandDefinitions(allowsUserInstall) })
      .then(() => allowsUserInstall);
  return put(true).catch((error: unknown) =>
    error instanceof DiscordAPIError && error.code === RESTJSONErrorCodes.InvalidFormBodyOrContentType
      ? put(false)
      : Promise.reject(error),
  );
}

/** Logs in and registers the commands. The one intent, which is not privileged, tells of a removal from a server. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, reportFault } = options;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    // No answer depends on a server's details, so a server in an outage holds up no start.
    waitGuildTimeout: 0,
    rest: apiUrl ? { api: apiUrl } : {},
    makeCache: Options.cacheWithLimits(Object.fromEntries(UNCACHED.map((manager) => [manager, 0]))),
  });

  const poster = posterOn(client.rest);
  const roster = watchRoster(client, options.onMembership);
  const router = new Router({ ...options, poster });
  const inFlight = new Set<Promise<void>>();
  const onInteraction = (interaction: Interaction): void => {
    const handling = router.handle(interaction).finally(() => inFlight.delete(handling));
    inFlight.add(handling);
  };
  client.on(Events.InteractionCreate, onInteraction);
  client.on(Events.Error, reportFault);
  const dismissed = new Promise<never>((_, reject) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      const isToken = code === GatewayCloseCodes.AuthenticationFailed;
      reject(
        new LoginError(isToken ? WRONG_TOKEN : `Discord closed the connection: ${GatewayCloseCodes[code]}.`),
      );
    });
  });

  try {
    const timeout = sleep(LOGIN_MS, undefined, { ref: false }).then(() => {
      throw new Error(`no answer in ${LOGIN_MS / 1000} s`);
    });
    await Promise.race([
      Promise.all([once(client, Events.ClientReady), client.login(token)]),
      dismissed,
      timeout,
    ]);
    const { application, user } = client as Client<true>;
    const allowsUserInstall = await register(client.rest, application.id);

    return {
      name: user.username,
      inviteUrl: inviteUrl(application.id),
      installUrl: allowsUserInstall
        ? `${AUTHORISE}?client_id=${application.id}&scope=applications.commands&integration_type=1`
        : undefined,
      roster,
      poster,
      dismissed,
      async stop() {
        client.off(Events.InteractionCreate, onInteraction);
        await Promise.race([Promise.all(inFlight), sleep(DRAIN_MS, undefined, { ref: false })]);
        await client.destroy();
      },
    };
  } catch (error) {
    await client.destroy();
    throw loginError(error, apiUrl);
  }
}
