import { LRUCache } from 'lru-cache';
import type { EventSolve, ServerEvent, StoredEvent } from '../../model/events.ts';
import type { Keys, Scope } from '../keys.ts';
import type { Database } from '../redis/database.ts';
import {
  CLOSE_EVENT,
  REMOVE_ENTRANT,
  SAVE_ROLE_HOLDER,
  SAVE_ROLE_RESULT,
  START_EVENT,
} from './event-scripts.ts';

/** A solve that counts for an event. */
export interface EventWin extends EventSolve {
  readonly event: string;
  readonly user: string;
}

/** Later than any time, so that what is left of it always has as many digits. */
const COUNTDOWN_FROM = 9e15;

/** Every press during an event needs its levels, which never change. */
const levelSets = new LRUCache<string, ReadonlySet<string>>({
  maxSize: 100_000,
  sizeCalculation: ({ size }) => size + 10,
  ttl: 10 * 60_000,
  ttlAutopurge: true,
});

/** The keys that the win writes, and its `EventWinArgument`. */
export function encodeEventWin(keys: Keys, scope: Scope, { event, user, lurd, at }: EventWin) {
  const named = {
    eventKey: keys.event(scope),
    ranking: keys.eventRanking(scope),
    entrants: keys.eventEntrants(scope),
    solves: keys.eventSolves(scope, user),
  };
  const [member, solve] = [`${COUNTDOWN_FROM - at} ${user}`, JSON.stringify({ lurd, at })];
  return {
    keys: Object.values(named),
    argument: { ...named, event, user, member, solve, moves: lurd.length },
  };
}

/** A server's running or last event, its entrants' solves, and who holds the winners' roles. */
export class EventStore {
  constructor(private readonly db: Database) {}

  async load(scope: Scope): Promise<StoredEvent | undefined> {
    const key = this.db.keys.event(scope);
    const [running, closed, roleResult] = await this.db.loadFields(key, ['running', 'closed', 'role-result']);
    const event = this.db.parse<ServerEvent>(key, running ?? closed);
    return (
      event && {
        ...event,
        isClosed: !running,
        roleResult: (roleResult as StoredEvent['roleResult']) ?? undefined,
      }
    );
  }

  /** The ids of an event's levels. There are none once another event has replaced it. */
  async loadLevelIds(scope: Scope, id: string): Promise<ReadonlySet<string>> {
    const key = this.db.keys.event(scope);
    const known = levelSets.get(`${key} ${id}`);
    if (known) return known;
    const stored = await this.db.loadJson<{ event: string; ids: string[] }>(key, 'levels');
    const ids = new Set(stored?.event === id ? stored.ids : []);
    if (ids.size > 0) levelSets.set(`${key} ${id}`, ids);
    return ids;
  }

  start(scope: Scope, event: ServerEvent, ids: readonly string[]): Promise<'ok' | 'conflict'> {
    const { keys } = this.db;
    return this.db.run(
      START_EVENT,
      [keys.event(scope), keys.eventRanking(scope), keys.eventEntrants(scope), keys.packs(scope)],
      [
        JSON.stringify(event),
        JSON.stringify({ event: event.id, ids }),
        ...('id' in event.pack ? [event.pack.id] : []),
      ],
    );
  }

  async close(
    scope: Scope,
    { isClosed: _closed, roleResult: _result, ...event }: StoredEvent,
  ): Promise<void> {
    await this.db.run(CLOSE_EVENT, [this.db.keys.event(scope)], [event.id, JSON.stringify(event)]);
  }

  /** By level id. A user's solves of an earlier event stay until their first of a later one. */
  async loadSolves(scope: Scope, id: string | undefined, user: string): Promise<Map<string, EventSolve>> {
    const key = this.db.keys.eventSolves(scope, user);
    const { event, ...fields } = await this.db.loadHash(key);
    const entries = Object.entries((id ?? event) === event ? fields : {});
    return new Map(
      entries.flatMap(([level, json]) => {
        const solve = this.db.parse<EventSolve>(key, json);
        return solve ? [[level, solve]] : [];
      }),
    );
  }

  /** Returns whether anything of the user's was there. */
  async removeEntrant(scope: Scope, user: string): Promise<boolean> {
    const { keys } = this.db;
    const written = [keys.eventRanking(scope), keys.eventEntrants(scope), keys.eventSolves(scope, user)];
    return (await this.db.run(REMOVE_ENTRANT, written, [user])) === 1;
  }

  async saveRoleResult(
    scope: Scope,
    id: string,
    result: NonNullable<StoredEvent['roleResult']>,
  ): Promise<void> {
    await this.db.run(SAVE_ROLE_RESULT, [this.db.keys.event(scope)], [id, result]);
  }

  /** The winners whom the bot has given a role. */
  async loadRoleHolders(scope: Scope): Promise<{ role: string; user: string }[]> {
    return Object.keys(await this.db.loadHash(this.db.keys.eventRoles(scope))).map((field) => {
      const [role = '', user = ''] = field.split(':');
      return { role, user };
    });
  }

  async saveRoleHolder(scope: Scope, role: string, user: string): Promise<void> {
    const { keys } = this.db;
    await this.db.run(
      SAVE_ROLE_HOLDER,
      [keys.eventRoles(scope), keys.eventEntrants(scope)],
      [`${role}:${user}`, user],
    );
  }

  async deleteRoleHolder(scope: Scope, role: string, user: string): Promise<void> {
    await this.db.write('HDEL', this.db.keys.eventRoles(scope), `${role}:${user}`);
  }
}
