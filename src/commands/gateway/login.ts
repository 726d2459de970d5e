import { once } from 'node:events';
import {
  type Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  REST,
  type RESTGetAPIGatewayBotResult,
  Routes,
} from 'discord.js';

/** The timeout for each shard. Discord lets one shard log in every 5 s. */
const LOGIN_MS = 60_000;
const WRONG_TOKEN =
  'Discord refused DISCORD_TOKEN. In the developer portal, open your application, then Bot, then Reset Token, and put the new token in .env.';
const TOO_FEW_SHARDS = 'Discord wants more shards for this many servers. Raise SHARD_COUNT, or unset it.';

/** The bot cannot run. The message is one line for the operator. */
export class LoginError extends Error {}

export function toLoginError(error: unknown, apiUrl: string | undefined): LoginError {
  if (error instanceof LoginError) return error;
  const { code, status, message } = error as { code?: unknown; status?: number; message?: string };
  if (code === DiscordjsErrorCodes.TokenInvalid || status === 401 || message === 'Authentication failed')
    return new LoginError(WRONG_TOKEN);
  if (message === 'Sharding is required') return new LoginError(TOO_FEW_SHARDS);
  const where = apiUrl ? `Discord's API at ${new URL(apiUrl).host} (DISCORD_API_URL)` : 'Discord';
  return new LoginError(`Cannot start on ${where}: ${(message || String(code)).replaceAll('\n', ' ')}`);
}

/** Rejects if Discord ends the connection for good. */
export function watchFatalDisconnect(client: Client): Promise<never> {
  const reasons = new Map([
    [GatewayCloseCodes.AuthenticationFailed, WRONG_TOKEN],
    [GatewayCloseCodes.ShardingRequired, TOO_FEW_SHARDS],
  ]);
  return new Promise((_, reject) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      const reason = reasons.get(code) ?? `Discord closed the connection: ${GatewayCloseCodes[code]}.`;
      reject(new LoginError(reason));
    });
  });
}

/** Resolves once all of this process's shards are ready. */
export async function logIn(client: Client, token: string): Promise<Client<true>> {
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`no answer in ${LOGIN_MS / 1000} s`)), LOGIN_MS).unref();
  });
  client.on(Events.ShardReady, () => timer?.refresh());
  try {
    await Promise.race([Promise.all([once(client, Events.ClientReady), client.login(token)]), timeUp]);
    return client as Client<true>;
  } finally {
    clearTimeout(timer);
    timer = undefined;
  }
}

/** Checks a token without using one of its daily logins. Rejects with a LoginError. */
export async function fetchGatewayInfo(
  token: string,
  apiUrl: string | undefined,
): Promise<RESTGetAPIGatewayBotResult> {
  const rest = new REST({ retries: 0, ...(apiUrl && { api: apiUrl }) }).setToken(token);
  try {
    return (await rest.get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult;
  } catch (error) {
    throw toLoginError(error, apiUrl);
  }
}
