import {
  type Client,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
  ShardClientUtil,
} from 'discord.js';
import type { GuildList } from '../../game/privacy/retention.ts';

/**
 * Tracks the servers that the bot is in. It reads the gateway's own events, since discord.js's cache
 * keeps a server that removed the bot between two sessions.
 */
export function watchGuilds(
  client: Client,
  onChange: (server: string, isMember: boolean) => void,
): GuildList {
  const servers = new Set<string>();
  const readyShards = new Set<number>();
  let shards = 1;
  const findShard = (server: string): number => ShardClientUtil.shardIdForGuildId(server, shards);

  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds, shard }: GatewayReadyDispatchData, shardId) => {
    shards = shard?.[1] ?? client.options.shardCount ?? 1;
    readyShards.add(shardId);
    for (const server of servers) if (findShard(server) === shardId) servers.delete(server);
    for (const { id } of guilds) servers.add(id);
  });
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: GatewayGuildCreateDispatchData) => {
    if (!servers.has(id)) onChange(id, true);
    servers.add(id);
  });
  client.ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
    // A server that is merely unavailable is in an outage.
    if (unavailable) return;
    servers.delete(id);
    onChange(id, false);
  });
  return { servers, covers: (server) => readyShards.has(findShard(server)) };
}
