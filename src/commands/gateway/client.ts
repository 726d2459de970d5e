import { Client, DefaultRestOptions, GatewayIntentBits, Options, REST, type RESTOptions } from 'discord.js';
import { type Sharding, shardOptions } from './shards.ts';

const UNCACHED = [
  ...['MessageManager', 'GuildMemberManager', 'UserManager', 'GuildEmojiManager', 'GuildStickerManager'],
  ...['GuildScheduledEventManager', 'PresenceManager', 'StageInstanceManager', 'VoiceStateManager'],
];
/** discord.js keeps a queue for each interaction token that it has used, by default for an hour. */
const QUEUE_SWEEP_MS = 30_000;

/** discord.js retries a request whose connection was reset, but not one whose connection was closed. */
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

/** For requests with the bot's token, which Discord limits to 50 a second. */
export function createRest(apiUrl: string | undefined, token: string): REST {
  return new REST(restOptions(apiUrl)).setToken(token);
}

/** For the gateway, and the answers to interactions. */
export function createClient(apiUrl: string | undefined, sharding: Sharding): Client {
  return new Client({
    ...shardOptions(sharding),
    // This intent is not privileged. It reports when the bot is removed from a server.
    intents: [GatewayIntentBits.Guilds],
    // No answer needs a server's details, so start-up does not wait for a server that is in an outage.
    waitGuildTimeout: 0,
    // Edits and follow-ups are exempt from Discord's global limit, but discord.js would apply it to them.
    rest: { ...restOptions(apiUrl), globalRequestsPerSecond: Infinity, handlerSweepInterval: QUEUE_SWEEP_MS },
    makeCache: Options.cacheWithLimits(Object.fromEntries(UNCACHED.map((manager) => [manager, 0]))),
  });
}
