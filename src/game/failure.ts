import { type Outage, StoreUnavailableError, UnreadableGameError } from '../store/errors.ts';
import { JobFailed } from '../workers/pool.ts';
import type { Context } from './context.ts';

/** A failure that is not the player's doing, and that they can be told the cause of. */
export type KnownFailure =
  | { readonly kind: 'outage'; readonly outage: Outage; readonly mayHaveCounted: boolean }
  | { readonly kind: 'unreadable-game'; readonly reason: UnreadableGameError['reason'] }
  | { readonly kind: 'search-failed' };

export function explainFailure({ store }: Context, error: unknown): KnownFailure | undefined {
  if (error instanceof StoreUnavailableError)
    return { kind: 'outage', outage: error.outage, mayHaveCounted: store.db.mayHaveWritten };
  if (error instanceof UnreadableGameError) return { kind: 'unreadable-game', reason: error.reason };
  return error instanceof JobFailed ? { kind: 'search-failed' } : undefined;
}
