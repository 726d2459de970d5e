import type { Context } from './context.ts';

/** Display names by user id. */
export type Names = ReadonlyMap<string, string>;

/** The stored names of some players of this server, and the caller's name as it is now. */
export async function loadNames({ store, origin, actor }: Context, users: readonly string[]): Promise<Names> {
  const others = users.filter((user) => user !== actor.user);
  return (await store.names.load(origin.scope, others)).set(actor.user, actor.name);
}
