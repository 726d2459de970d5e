import { type Client, type ClientOptions, Events, Status } from 'discord.js';

/** This process's shards. No `ids` means all of them, and no `count` means as many as Discord advises. */
export interface Sharding {
  readonly ids?: readonly number[];
  readonly count?: number;
}

export function shardOptions({ ids, count }: Sharding): Pick<ClientOptions, 'shards' | 'shardCount'> {
  if (count === undefined) return { shards: 'auto' };
  return { shards: ids ?? [...Array(count).keys()], shardCount: count };
}

/** Whether each of this process's shards is connected. */
export function shardStates(client: Client): Map<number, boolean> {
  return new Map(client.ws.shards.map(({ id, status }) => [id, status === Status.Ready]));
}

/** Calls `onChange` once when a shard loses its connection, and once when it is back. */
export function watchShards(client: Client, onChange: (shard: number, isUp: boolean) => void): void {
  const lost = new Set<number>();
  client.on(Events.ShardReconnecting, (shard) => {
    if (!lost.has(shard)) onChange(shard, false);
    lost.add(shard);
  });
  const onConnected = (shard: number): void => {
    if (lost.delete(shard)) onChange(shard, true);
  };
  client.on(Events.ShardResume, onConnected).on(Events.ShardReady, onConnected);
}
