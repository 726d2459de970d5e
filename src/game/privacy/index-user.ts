import type { Context } from '../context.ts';

/**
 * Lists this server among the caller's, so that `/sokoban forget` visits it, and updates their time of last play.
 * Call it before any write of their id, but not from work that outlives the request: they may have been erased.
 */
export function indexUser({ store, origin, actor }: Context): Promise<void> {
  return store.retention.indexUser(origin, actor.at);
}
