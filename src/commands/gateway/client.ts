import {
  Client,
  DefaultRestOptions,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
  REST,
  type RESTOptions,
} from 'discord.js';
import { Agent } from 'undici';
import { type Sharding, shardOptions } from './shards.ts';

const UNCACHED = [
  ...['MessageManager', 'GuildMemberManager', 'UserManager', 'GuildEmojiManager', 'GuildStickerManager'],
  ...['GuildScheduledEventManager', 'PresenceManager', 'StageInstanceManager', 'VoiceStateManager'],
];
/** discord.js keeps a queue for each interaction token that it has used, by default for an hour. */
const QUEUE_SWEEP_MS = 30_000;
/** Without a hint from the server, undici closes a connection after 4 s, and players think for longer. */
const KEEP_ALIVE_MS = 5 * 60_000;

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
  agent: new Agent({ keepAliveTimeout: KEEP_ALIVE_MS }),
  ...(apiUrl && { api: apiUrl }),
});

/** For requests with the bot's token, which Discord limits to 50 a second. */
export function createRest(apiUrl: string | undefined, token: string): REST {
  return new REST(restOptions(apiUrl)).setToken(token);
}

/** For the gateway, and the answers to interactions. */
export function createClient(apiUrl: string | undefined, sharding: Sharding): Client {
  const client = new Client({
    ...shardOptions(sharding),
    // This intent is not privileged. It reports when the bot is removed from a server.
    intents: [GatewayIntentBits.Guilds],
    // No answer needs a server's details, so start-up does not wait for a server that is in an outage.
    waitGuildTimeout: 0,
    // Edits and follow-ups are exempt from Discord's global limit, but discord.js would apply it to them.
    rest: { ...restOptions(apiUrl), globalRequestsPerSecond: Infinity, handlerSweepInterval: QUEUE_SWEEP_MS },
    makeCache: Options.cacheWithLimits(Object.fromEntries(UNCACHED.map((manager) => [manager, 0]))),
  });
  // discord.js allows no limit on these two caches, which nothing here reads. It fills them after this
  // listener has run, and ignores the later channel and role events of a server that it has not cached.
  client.ws.on(GatewayDispatchEvents.GuildCreate, () =>
    queueMicrotask(() => {
      client.guilds.cache.clear();
      client.channels.cache.clear();
    }),
  );
  return client;
}
