import { LRUCache } from 'lru-cache';
import type { Game } from '../../model/games.ts';
import { findUsers, type ScriptKey } from '../key-index.ts';
import type { Scope } from '../keys.ts';
import type { Origin, WriteStatus } from '../origin.ts';
import type { Database } from '../redis/database.ts';
import {
  DELETE_GAME,
  LOAD_SHELF,
  type PlaceArgument,
  SEAT_GAME,
  type SeatArgument,
  UNSEAT_GAME,
} from './seat-scripts.ts';
import { PUBLIC_SEAT, type ShelfEntry, seatName, shelfSlot, toShelfEntry } from './seats.ts';

interface Seating {
  readonly game: Game;
  /** The game as it was read, unless it is new. */
  readonly stored: Game | undefined;
  /** The game in the seat as it was read. The write is refused if either has changed since. */
  readonly current: Game | undefined;
  /** Whether the current game is deleted rather than shelved. */
  readonly deletesCurrent: boolean;
  /** The games to take off the seat's shelf, to make room. */
  readonly dropped: readonly string[];
  /** Each game to delete, with everyone whom its record names, so that their indexes are updated. */
  readonly deleted: ReadonlyMap<string, readonly string[]>;
  /** Whether the caller is only shown the game, which does not make it one of theirs. */
  readonly isWatching: boolean;
  readonly at: number;
}

/** The games that a user can reach in a channel. */
export interface Seats {
  /** The one they last used first. */
  readonly seated: readonly string[];
  /** The game that they last opened or moved in. Someone else may have shelved it since. */
  readonly last: string | undefined;
}

const LONG_SHELF = 50;

/** Parsing a long shelf would be most of the cost of each keystroke. Redis says whether it has changed. */
const longShelves = new LRUCache<string, { hash: string; entries: readonly ShelfEntry[] }>({
  maxSize: 10_000,
  sizeCalculation: ({ entries }) => entries.length,
  ttl: 60_000,
  ttlAutopurge: true,
});

const toPlace = ({ id, setup, state }: Game): PlaceArgument => ({
  id,
  revision: String(state.revision),
  seat: seatName(setup),
  slot: shelfSlot(setup),
});

/** Which games of a channel are being played, and which wait on a shelf. */
export class SeatStore {
  constructor(private readonly db: Database) {}

  private shelfKey(scope: Scope, channel: string, seat: string): string {
    const { keys } = this.db;
    return seat === PUBLIC_SEAT ? keys.publicShelf(scope, channel) : keys.privateShelf(scope, channel, seat);
  }

  private keysToDelete(scope: Scope, id: string, users: readonly string[]): ScriptKey[] {
    const { keys } = this.db;
    return [{ key: keys.game(scope, id), users }, keys.done(scope, id), keys.undone(scope, id)];
  }

  async loadSeats({ scope, channel, user }: Origin): Promise<Seats> {
    const fields = [`game:${PUBLIC_SEAT}`, `game:${user}`, `touched:${user}`, `last:${user}`];
    const [inPublic, inOwn, touched, last] = await this.db.loadFields(
      this.db.keys.channel(scope, channel),
      fields,
    );
    const games = [inPublic, inOwn].filter((game) => typeof game === 'string');
    return { seated: touched === user ? games.reverse() : games, last: last ?? undefined };
  }

  async loadPublicId(scope: Scope, channel: string): Promise<string | undefined> {
    const [id] = await this.db.loadFields(this.db.keys.channel(scope, channel), [`game:${PUBLIC_SEAT}`]);
    return id ?? undefined;
  }

  /** The latest first. */
  async loadShelf({ scope, channel }: Origin, seat: string): Promise<readonly ShelfEntry[]> {
    const key = this.shelfKey(scope, channel, seat);
    const known = longShelves.get(key);
    const [hash, lines] = await this.db.run<[string, string | null]>(LOAD_SHELF, [key], [known?.hash ?? '']);
    if (known?.hash === hash) return known.entries;
    const entries = (lines ?? '').split('\n').flatMap((json) => this.db.parse<ShelfEntry>(key, json) ?? []);
    entries.sort((one, other) => other.at - one.at);
    if (entries.length >= LONG_SHELF) longShelves.set(key, { hash, entries });
    return entries;
  }

  async seat(origin: Origin, seating: Seating): Promise<WriteStatus> {
    const { game, stored, current, deletesCurrent, dropped, deleted, isWatching, at } = seating;
    const { scope, channel, user, request } = origin;
    const { keys } = this.db;
    const { id, setup, starLimit } = game;
    const { seat, slot } = toPlace(game);
    const isShelved = current && current.id !== id && !deletesCurrent;
    const argument: SeatArgument = {
      id,
      seat,
      slot,
      from: stored && toPlace(stored),
      current: current && {
        ...toPlace(current),
        entry: isShelved ? JSON.stringify(toShelfEntry(current, at)) : undefined,
      },
      dropped,
      gameFields: Object.entries({
        setup: JSON.stringify(setup),
        look: game.look,
        ...(game.isZoomed !== undefined && { zoom: game.isZoomed ? '1' : '0' }),
        ...(!stored && { revision: '0', state: JSON.stringify(game.state) }),
        ...(stored && !isWatching && { [`opened:${user}`]: String(at) }),
        ...(starLimit && { [`stars:${user}`]: String(starLimit) }),
      }).flat(),
      staleField: `stars:${user}`,
      channelFields: [`touched:${user}`, seat, ...(isWatching ? [] : [`last:${user}`, id])],
    };
    const shelf = (name: string): ScriptKey => ({ key: this.shelfKey(scope, channel, name), users: [] });
    return this.db.run(
      SEAT_GAME,
      [
        { key: keys.channel(scope, channel), users: [user] },
        shelf(seat),
        keys.request(scope, request),
        { key: keys.game(scope, id), users: [user, ...(setup.rival?.users ?? [])] },
        { key: keys.game(scope, current?.id ?? id), users: [] },
        shelf(argument.from?.seat ?? seat),
        ...[...deleted].flatMap(([each, users]) => this.keysToDelete(scope, each, users)),
      ],
      [JSON.stringify(argument)],
    );
  }

  /** Frees the seat of a game whose record cannot be read. */
  async unseat({ scope, channel, user }: Origin, id: string): Promise<void> {
    const shelves = [PUBLIC_SEAT, user].map((seat) => this.shelfKey(scope, channel, seat));
    await this.db.run(UNSEAT_GAME, [this.db.keys.channel(scope, channel), ...shelves], [id, user]);
  }

  /** With a `revision`, a game that has changed since is left alone. */
  async deleteGame(
    scope: Scope,
    { id, setup }: Pick<Game, 'id' | 'setup'>,
    revision?: number,
  ): Promise<void> {
    const seat = seatName(setup);
    const places = [this.db.keys.channel(scope, setup.channel), this.shelfKey(scope, setup.channel, seat)];
    const users = findUsers(await this.db.loadHash(this.db.keys.game(scope, id)));
    await this.db.run(
      DELETE_GAME,
      [...this.keysToDelete(scope, id, users), ...places.map((key) => ({ key, users: [] }))],
      [id, seat, shelfSlot(setup), revision ?? ''],
    );
  }
}
