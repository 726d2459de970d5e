import type { Level } from '../engine/types.ts';
import { serverScope, userScope } from '../store/keys.ts';
import type { Origin } from '../store/origin.ts';
import { createStore } from '../store/store.ts';
import type { Services } from './services.ts';

/** Who makes a request, and where. */
export interface Actor {
  readonly user: string;
  /** Their display name here, as plain text. */
  readonly name: string;
  /** Absent in a direct message with the bot. A group chat counts as a server of its own. */
  readonly server: string | undefined;
  readonly channel: string;
  /** The same on a second delivery of the same request. */
  readonly request: string;
  /** When the request arrived, in milliseconds since 1970. */
  readonly at: number;
  /** When Discord stamped it, by its own clock. It orders players who compete. */
  readonly stampedAt: number;
  /** Their language, as a tag such as `zh-TW`. */
  readonly locale: string;
  readonly isModerator: boolean;
  /** Whether they have Manage Server. */
  readonly isManager: boolean;
  readonly hasRole: (role: string) => boolean;
  /** No game is started or played on a board that could not be shown. */
  readonly canShow: (level: Level) => boolean;
}

/** What one request works with. Every feature function takes it first. */
export interface Context extends Services {
  readonly actor: Actor;
  readonly origin: Origin;
  /** Work that the answer does not wait for, and a shutdown does. None of it rejects. */
  readonly afterAnswer: Promise<unknown>[];
  /** The display names that this request has asked Redis for, by user id. */
  readonly requestedNames: Map<string, Promise<Map<string, string>>>;
}

/** Each request has a store of its own, which knows whether the request has written anything. */
export function createContext(services: Services, actor: Actor): Context {
  const { user, server, channel, request } = actor;
  const scope = server === undefined ? userScope(user) : serverScope(server);
  const store = createStore(services.store.db.forRequest());
  return {
    ...services,
    store,
    actor,
    origin: { scope, channel, user, request },
    afterAnswer: [],
    requestedNames: new Map(),
  };
}
