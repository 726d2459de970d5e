import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  type Interaction,
  Options,
  PermissionFlagsBits,
  PermissionsBitField,
  Routes,
} from 'discord.js';
import { Router, type RouterOptions } from './router.ts';
import { SOKOBAN_COMMAND } from './slash/sokoban.ts';

/** Attach Files takes effect only where the bot can also see the channel and send in it. */
const PERMISSIONS = [
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.AttachFiles,
];
const LOGIN_MS = 60_000;
const DRAIN_MS = 5000;
const WRONG_TOKEN =
  'Discord refused DISCORD_TOKEN. In the developer portal, open your application, then Bot, then Reset Token, and put the new token in .env.';

/** The bot cannot run. The message is one line, fit to show the operator. */
export class LoginError extends Error {}

export interface BotOptions extends RouterOptions {
  readonly token: string;
  /** Unset for Discord itself. */
  readonly apiUrl: string | undefined;
}

export interface Bot {
  readonly name: string;
  readonly inviteUrl: string;
  /** Rejects with a LoginError if Discord ends the connection for good. */
  readonly dismissed: Promise<never>;
  /** Finishes the interactions in flight, and logs out. */
  stop(): Promise<void>;
}

/** discord.js's own generateInvite would point the link at DISCORD_API_URL. */
function inviteUrl(application: string): string {
  const permissions = PermissionsBitField.resolve(PERMISSIONS);
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${permissions}`;
}

function loginError(error: unknown, apiUrl: string | undefined): LoginError {
  if (error instanceof LoginError) return error;
  const { code, message } = error as { code?: unknown; message?: string };
  if (code === DiscordjsErrorCodes.TokenInvalid || message === 'Authentication failed')
    return new LoginError(WRONG_TOKEN);
  const where = apiUrl ? `Discord's API at ${new URL(apiUrl).host} (DISCORD_API_URL)` : 'Discord';
  return new LoginError(`Cannot start on ${where}: ${(message || String(code)).replaceAll('\n', ' ')}`);
}

/** Logs in and registers the commands. Interactions need no intent, so the bot asks for none. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, reportFault } = options;
  const client = new Client({
    intents: [],
    rest: apiUrl ? { api: apiUrl } : {},
    makeCache: Options.cacheWithLimits({ MessageManager: 0, GuildMemberManager: 0, UserManager: 0 }),
  });

  const router = new Router(options);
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
    await client.rest.put(Routes.applicationCommands(application.id), { body: [SOKOBAN_COMMAND] });

    return {
      name: user.username,
      inviteUrl: inviteUrl(application.id),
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
