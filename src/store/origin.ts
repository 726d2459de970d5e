import { PLACE_KEYS } from './key-table.ts';
import type { Scope } from './keys.ts';

/** Who asks, and where. A write is made at most once per request id. */
export interface Origin {
  readonly scope: Scope;
  readonly channel: string;
  readonly user: string;
  readonly request: string;
}

/** `conflict`: what was read has changed since. `repeated`: this request has been carried out already. */
export type WriteStatus = 'ok' | 'conflict' | 'repeated';

export const REQUEST_SECONDS = PLACE_KEYS.request.ttl;
