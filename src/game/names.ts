import { StoreUnavailableError } from '../store/errors.ts';
import type { Context } from './context.ts';

/** Display names by user id. */
export type Names = ReadonlyMap<string, string>;

/** Asks for names that `loadNames` will need, so that they cost no round trip of their own. */
export function prefetchNames(
  { store, origin, actor, requestedNames }: Context,
  users: readonly string[],
): void {
  const missing = users.filter((user) => user !== actor.user && !requestedNames.has(user));
  if (missing.length === 0) return;
  const names = store.names.load(origin.scope, missing);
  // `loadNames` reports a failure, if it is ever called.
  names.catch(() => {});
  for (const user of missing) requestedNames.set(user, names);
}

/** The stored names of some players of this server, and the caller's name as it is now. */
export async function loadNames(context: Context, users: readonly string[]): Promise<Names> {
  const { actor, requestedNames } = context;
  prefetchNames(context, users);
  const batches = await Promise.all(users.map((user) => requestedNames.get(user) ?? []));
  return new Map([...new Set(batches)].flatMap((batch) => [...batch])).set(actor.user, actor.name);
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
