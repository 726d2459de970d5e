import { type Client, type ClientOptions, Events, Status } from 'discord.js';

/** The shards that this process runs. With no `ids` it is all of them, and with no `count` as many as Discord advises. */
export interface Sharding {
  readonly ids?: readonly number[] | undefined;
  readonly count?: number | undefined;
}

export function shardOptions({ ids, count }: Sharding): Pick<ClientOptions, 'shards' | 'shardCount'> {
  if (count === undefined) return { shards: 'auto' };
  return { shards: ids ?? [...Array(count).keys()], shardCount: count };
}

/** Whether each of this process's shards is connected. */
export function shardStates(client: Client): Map<number, boolean> {
  return new Map(client.ws.shards.map(({ id, status }) => [id, status === Status.Ready]));
}

/** Tells once of each loss of a shard's connection, and of its return. */
export function watchShards(client: Client, onChange: (shard: number, isUp: boolean) => void): void {
  const lost = new Set<number>();
  client.on(Events.ShardReconnecting, (shard) => {
    if (!lost.has(shard)) onChange(shard, false);
    lost.add(shard);
  });
  const noteReturn = (shard: number): void => {
    if (lost.delete(shard)) onChange(shard, true);
  };
  client.on(Events.ShardResume, noteReturn).on(Events.ShardReady, noteReturn);
}
