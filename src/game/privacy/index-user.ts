import type { Context } from '../context.ts';

/**
 * Comes before any write that names the caller, so that their data can be found, and expires in its time.
 * Work that goes on after a request must not call it: they may have been erased since.
 */
export function indexUser({ store, origin, actor }: Context): Promise<void> {
  return store.retention.indexUser(origin, actor.at);
}
