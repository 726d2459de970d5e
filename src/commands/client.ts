import { Client, DefaultRestOptions, GatewayIntentBits, Options, type RESTOptions } from 'discord.js';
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

/** The one intent, which is not privileged, tells of a removal from a server. */
export function createClient(apiUrl: string | undefined, sharding: Sharding): Client {
  return new Client({
    ...shardOptions(sharding),
    intents: [GatewayIntentBits.Guilds],
    // No answer depends on a server's details, so a server in an outage holds up no start.
    waitGuildTimeout: 0,
    rest: { makeRequest, handlerSweepInterval: QUEUE_SWEEP_MS, ...(apiUrl && { api: apiUrl }) },
    makeCache: Options.cacheWithLimits(Object.fromEntries(UNCACHED.map((manager) => [manager, 0]))),
  });
}
