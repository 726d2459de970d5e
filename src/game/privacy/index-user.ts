import type { Context } from '../context.ts';

/**
 * Lists this server among the caller's, so that `/sokoban forget` visits it, and updates their name and time of last play.
 * Call it before any write of their id, but not from work that outlives the request: they may have been erased.
 */
export async function indexUser({ store, origin, actor }: Context): Promise<void> {
  await store.db.inOrder(store.retention.indexUser(origin, actor.at), async () => {
    if (actor.server) await store.names.save(origin, actor.name);
  });
}

/** `indexUser` and then a write, in one round trip where Redis keeps them in order. */
export const withIndexedUser = <T>(context: Context, write: () => Promise<T>): Promise<T> =>
  context.store.db.inOrder(indexUser(context), write);
