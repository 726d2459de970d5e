import { StoreUnavailableError } from '../store/errors.ts';
import type { Context } from './context.ts';

/** Display names by user id. */
export type Names = ReadonlyMap<string, string>;

/** The stored names of some players of this server, and the caller's name as it is now. */
export async function loadNames({ store, origin, actor }: Context, users: readonly string[]): Promise<Names> {
  const others = users.filter((user) => user !== actor.user);
  return (await store.names.load(origin.scope, others)).set(actor.user, actor.name);
}

/** Updates the name of a caller who has played here. It stores nothing about anyone else. */
export async function refreshName({ store, origin, actor }: Context): Promise<void> {
  if (actor.server === undefined) return;
  try {
    await store.names.refresh(origin, actor.name);
  } catch (error) {
    // A Redis that is full can still show scores.
    if (!(error instanceof StoreUnavailableError && error.outage === 'full')) throw error;
  }
}
