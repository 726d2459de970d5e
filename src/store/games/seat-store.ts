import type { Game } from '../../model/games.ts';
import { findUsers, type ScriptKey } from '../key-index.ts';
import type { Scope } from '../keys.ts';
import type { Origin, WriteStatus } from '../origin.ts';
import type { Database } from '../redis/database.ts';
import {
  DELETE_GAME,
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
  /** A won or untouched game of the same slot, which this one replaces. */
  readonly discard: string | undefined;
  /** Whether the caller is only shown the game, which does not make it one of theirs. */
  readonly isWatching: boolean;
  readonly at: number;
}

/** By user, when they last moved in a game, and when they last opened it. */
export type Activity = Readonly<Record<'moved' | 'opened', ReadonlyMap<string, number>>>;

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

  /** Reads who is in a game, so that its deletion updates all their indexes. */
  private async keysToDelete(scope: Scope, id: string): Promise<ScriptKey[]> {
    const { keys } = this.db;
    const key = keys.game(scope, id);
    return [
      { key, users: findUsers(await this.db.loadHash(key)) },
      keys.done(scope, id),
      keys.undone(scope, id),
    ];
  }

  /** The games in the seats that a user can play, the one they last used first. */
  async loadSeatedIds({ scope, channel, user }: Origin): Promise<string[]> {
    const fields = [`game:${PUBLIC_SEAT}`, `game:${user}`, `touched:${user}`];
    const [inPublic, inOwn, touched] = await this.db.loadFields(this.db.keys.channel(scope, channel), fields);
    const games = [inPublic, inOwn].filter((game) => typeof game === 'string');
    return touched === user ? games.reverse() : games;
  }

  async loadPublicId(scope: Scope, channel: string): Promise<string | undefined> {
    const [id] = await this.db.loadFields(this.db.keys.channel(scope, channel), [`game:${PUBLIC_SEAT}`]);
    return id ?? undefined;
  }

  /** The game that a user last opened or moved in. Someone else may have shelved it since. */
  async loadLastId({ scope, channel, user }: Origin): Promise<string | undefined> {
    const [id] = await this.db.loadFields(this.db.keys.channel(scope, channel), [`last:${user}`]);
    return id ?? undefined;
  }

  async loadShelf({ scope, channel }: Origin, seat: string): Promise<ShelfEntry[]> {
    return [...(await this.db.loadJsonHash<ShelfEntry>(this.shelfKey(scope, channel, seat))).values()];
  }

  async loadActivity(scope: Scope, { id, setup }: Game): Promise<Activity> {
    const [moved, opened] = [new Map<string, number>(), new Map([[setup.starter, setup.startedAt]])];
    for (const [field, at] of Object.entries(await this.db.loadHash(this.db.keys.game(scope, id)))) {
      const [kind, user = ''] = field.split(':');
      if (kind === 'actor') moved.set(user, Number(at));
      if (kind === 'opened') opened.set(user, Number(at));
    }
    return { moved, opened };
  }

  async seat(origin: Origin, seating: Seating): Promise<WriteStatus> {
    const { game, stored, current, deletesCurrent, discard, isWatching, at } = seating;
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
      gameFields: Object.entries({
        setup: JSON.stringify(setup),
        look: game.look,
        ...(!stored && { revision: '0', state: JSON.stringify(game.state) }),
        ...(stored && !isWatching && { [`opened:${user}`]: String(at) }),
        ...(starLimit && { [`stars:${user}`]: String(starLimit) }),
      }).flat(),
      staleField: `stars:${user}`,
      channelFields: [`touched:${user}`, seat, ...(isWatching ? [] : [`last:${user}`, id])],
    };
    const deleted = [discard, deletesCurrent && current?.id].filter((each) => typeof each === 'string');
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
        ...(await Promise.all(deleted.map((each) => this.keysToDelete(scope, each)))).flat(),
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
    await this.db.run(
      DELETE_GAME,
      [...(await this.keysToDelete(scope, id)), ...places.map((key) => ({ key, users: [] }))],
      [id, seat, shelfSlot(setup), revision ?? ''],
    );
  }
}
