import { Client, DefaultRestOptions, GatewayIntentBits, Options, REST, type RESTOptions } from 'discord.js';
import { type Sharding, shardOptions } from './shards.ts';

const UNCACHED = [
  ...['MessageManager', 'GuildMemberManager', 'UserManager', 'GuildEmojiManager', 'GuildStickerManager'],
  ...['GuildScheduledEventManager', 'PresenceManager', 'StageInstanceManager', 'VoiceStateManager'],
];
/** discord.js keeps a queue for each token that it has edited with, by default for an hour. */
const QUEUE_SWEEP_MS = 30_000;

/** discord.js repeats a request whose connection was reset, but not one whose connection was closed. */
const makeRequest: RESTOptions['makeRequest'] = (url, init) =>
  DefaultRestOptions.makeRequest(url, init).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'UND_ERR_SOCKET') error.code = 'ECONNRESET';
    throw error;
  });

export const isConnectionFailure = (error: Error): boolean =>
  'syscall' in error ||
  error.name === 'AbortError' ||
  /^(UND_|ECONN)/.test(String(Reflect.get(error, 'code')));

const restOptions = (apiUrl: string | undefined): Partial<RESTOptions> => ({
  makeRequest,
  ...(apiUrl && { api: apiUrl }),
});

/** For the requests that carry the bot's token, which Discord holds to 50 a second. */
export function createRest(apiUrl: string | undefined, token: string): REST {
  return new REST(restOptions(apiUrl)).setToken(token);
}

/** For the gateway, and the answers to interactions. */
export function createClient(apiUrl: string | undefined, sharding: Sharding): Client {
  return new Client({
    ...shardOptions(sharding),
    // Not privileged. It tells of a removal from a server.
    intents: [GatewayIntentBits.Guilds],
    // No answer depends on a server's details, so a server in an outage holds up no start.
    waitGuildTimeout: 0,
    // Edits and followups are exempt from Discord's global limit, and discord.js would hold them to it.
    rest: { ...restOptions(apiUrl), globalRequestsPerSecond: Infinity, handlerSweepInterval: QUEUE_SWEEP_MS },
    makeCache: Options.cacheWithLimits(Object.fromEntries(UNCACHED.map((manager) => [manager, 0]))),
  });
}
