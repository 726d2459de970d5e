import type { Game, GameState, Hint, HistoryEntry } from '../../model/games.ts';
import type { BoardStyle } from '../../model/settings.ts';
import { UnreadableGameError, WrongTypeError } from '../errors.ts';
import { findUsers, type ScriptKey } from '../key-index.ts';
import type { Scope } from '../keys.ts';
import type { Origin, WriteStatus } from '../origin.ts';
import type { Database } from '../redis/database.ts';
import { encodeWin, type Win } from '../scores/wins.ts';
import { parseEntry, parseSetup, parseState } from './game-records.ts';
import {
  DELETE_GAME,
  LOAD_GAME,
  LOAD_HISTORY,
  SAVE_ACTION,
  SAVE_BOARD_STYLE,
  SAVE_HINT,
  SEAT_GAME,
  UNSEAT_GAME,
} from './game-scripts.ts';
import { PUBLIC_SEAT, type ShelfEntry, seatName, shelfSlot, toShelfEntry } from './seats.ts';

/** A game, and how it relates to one request. */
export interface LoadedGame extends Game {
  readonly seated: boolean;
  /** When the user last acted in it. Format 1 stored a 1 for any time. */
  readonly userActedAt: number | undefined;
  readonly repeated: boolean;
}

export type HistoryChange =
  | { readonly operation: 'append'; readonly entry: HistoryEntry }
  | { readonly operation: 'undo'; readonly count?: number }
  | { readonly operation: 'redo' | 'clear' };

interface Seating {
  readonly game: Game;
  readonly isNew: boolean;
  /** The game in the seat as it was read. The write is refused if it has changed since. */
  readonly current: Game | undefined;
  /** Whether the current game is deleted rather than shelved. */
  readonly deletesCurrent: boolean;
  /** A won or untouched game of the same slot, which this one replaces. */
  readonly discard: string | undefined;
  readonly at: number;
}

type Field = string | null;
type LoadReply = [Field, Field, BoardStyle, Field, Field, Field, Field, Field, Field, Field, number] | null;

function encodeOperand(change: HistoryChange): string | number {
  if (change.operation === 'append') return JSON.stringify(change.entry);
  return change.operation === 'undo' ? (change.count ?? 1) : '';
}

export class GameStore {
  constructor(private readonly db: Database) {}

  private shelfKey(scope: Scope, channel: string, seat: string): string {
    const { keys } = this.db;
    return seat === PUBLIC_SEAT ? keys.publicShelf(scope, channel) : keys.privateShelf(scope, channel, seat);
  }

  /** `players` are those whom the write names in the game. */
  private actionKeys({ scope, channel, request, user }: Origin, id: string, players: string[]): ScriptKey[] {
    const { keys } = this.db;
    return [
      { key: keys.game(scope, id), users: players },
      keys.done(scope, id),
      keys.undone(scope, id),
      { key: keys.channel(scope, channel), users: [user] },
      keys.request(scope, request),
    ];
  }

  /** Reads who is in a hash, so that a write that deletes or renews it updates all their indexes. */
  private async withUsers(key: string): Promise<ScriptKey> {
    return { key, users: findUsers(await this.db.loadHash(key)) };
  }

  private async keysToDelete(scope: Scope, id: string): Promise<ScriptKey[]> {
    const { keys } = this.db;
    return [await this.withUsers(keys.game(scope, id)), keys.done(scope, id), keys.undone(scope, id)];
  }

  /** Rejects with `UnreadableGameError` if the record is there and cannot be used. */
  async load(origin: Origin, id: string): Promise<LoadedGame | undefined> {
    const reply = await this.db
      .run<LoadReply>(LOAD_GAME, this.actionKeys(origin, id, []), [origin.user])
      .catch((error: unknown) => {
        throw error instanceof WrongTypeError ? new UnreadableGameError(id, 'damaged') : error;
      });
    if (!reply) return undefined;
    const [setupJson, stateJson, look, acted, hint, revision, done, undone, inPublic, inOwn, repeated] =
      reply;
    const setup = parseSetup(id, setupJson);
    if (setup.channel !== origin.channel) return undefined;
    const state = parseState(id, stateJson);
    if (String(state.revision) !== revision) throw new UnreadableGameError(id, 'damaged');
    return {
      id,
      setup,
      state,
      look,
      hint: hint ? this.db.parse(this.db.keys.game(origin.scope, id), hint) : undefined,
      lastDone: done === null ? undefined : parseEntry(id, done),
      lastUndone: undone === null ? undefined : parseEntry(id, undone),
      seated: id === inPublic || id === inOwn,
      userActedAt: acted === null ? undefined : Number(acted),
      repeated: repeated === 1,
    };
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

  async loadShelf({ scope, channel }: Origin, seat: string): Promise<ShelfEntry[]> {
    return [...(await this.db.loadJsonHash<ShelfEntry>(this.shelfKey(scope, channel, seat))).values()];
  }

  /** The whole undo history, oldest first. */
  async loadHistory(scope: Scope, id: string): Promise<HistoryEntry[]> {
    const texts = await this.db.read((redis) => redis.lrange(this.db.keys.done(scope, id), 0, -1));
    return texts.map((json) => parseEntry(id, json));
  }

  /** The history that leads to a revision, or nothing if the game has changed since. */
  async loadHistoryAt(scope: Scope, id: string, revision: number): Promise<HistoryEntry[] | undefined> {
    const keys = [this.db.keys.game(scope, id), this.db.keys.done(scope, id)];
    const texts = await this.db.run<string[] | null>(LOAD_HISTORY, keys, [revision]);
    return texts?.map((json) => parseEntry(id, json));
  }

  /** Writes `state` only if the game is still seated and at the revision that was read. */
  async save(
    origin: Origin,
    game: Game,
    { state, history, win }: { state: GameState; history: HistoryChange; win: Win | undefined },
  ): Promise<Game | 'conflict' | 'repeated'> {
    const extra: ReturnType<typeof encodeWin> = win
      ? encodeWin(this.db.keys, origin.scope, win)
      : { keys: [], args: [] };
    if (win?.challenge)
      extra.keys.push(await this.withUsers(this.db.keys.challenge(origin.scope, win.challenge.rival.id)));
    const players = [origin.user, ...Object.keys(win?.solve.players ?? {})];
    const [status, done, undone, hint] = await this.db.run<[WriteStatus, Field, Field, Field]>(
      SAVE_ACTION,
      [...this.actionKeys(origin, game.id, players), ...extra.keys],
      [
        game.id,
        seatName(game.setup),
        origin.user,
        game.state.revision,
        JSON.stringify(state),
        history.operation,
        encodeOperand(history),
        state.play.pushes === game.state.play.pushes ? 0 : 1,
        state.run?.lastAt ?? 0,
        ...extra.args,
      ],
    );
    if (status !== 'ok') return status;
    // The move is stored, so it is shown even if it has uncovered a damaged entry.
    const key = this.db.keys.game(origin.scope, game.id);
    return {
      ...game,
      state,
      hint: this.db.parse(key, hint),
      lastDone: this.db.parse(key, done),
      lastUndone: this.db.parse(key, undone),
    };
  }

  saveHint(origin: Origin, game: Game, hint: Hint): Promise<WriteStatus> {
    const args = [seatName(game.setup), origin.user, game.state.revision, JSON.stringify(hint)];
    return this.db.run(SAVE_HINT, this.actionKeys(origin, game.id, []), args);
  }

  async saveBoardStyle({ scope, channel, user }: Origin, game: Game, look: BoardStyle): Promise<void> {
    const keys = [
      { key: this.db.keys.game(scope, game.id), users: [] },
      { key: this.db.keys.channel(scope, channel), users: [user] },
    ];
    await this.db.run(SAVE_BOARD_STYLE, keys, [look, user, seatName(game.setup)]);
  }

  async seat(
    origin: Origin,
    { game, isNew, current, deletesCurrent, discard, at }: Seating,
  ): Promise<WriteStatus> {
    const { scope, channel, user, request } = origin;
    const { keys } = this.db;
    const { setup } = game;
    const seat = seatName(setup);
    const shelved = current && !deletesCurrent ? toShelfEntry(current, at) : undefined;
    const deleted = [discard, deletesCurrent && current?.id].filter((id) => typeof id === 'string');
    return this.db.run(
      SEAT_GAME,
      [
        { key: keys.channel(scope, channel), users: [user] },
        { key: this.shelfKey(scope, channel, seat), users: shelved?.owner ? [shelved.owner] : [] },
        keys.request(scope, request),
        { key: keys.game(scope, game.id), users: [setup.starter, ...(setup.rival?.users ?? [])] },
        { key: keys.game(scope, current?.id ?? game.id), users: [] },
        ...(await Promise.all(deleted.map((id) => this.keysToDelete(scope, id)))).flat(),
      ],
      [
        seat,
        user,
        game.id,
        shelfSlot(setup),
        JSON.stringify(setup),
        game.look,
        isNew ? JSON.stringify(game.state) : '',
        ...(current ? [current.id, current.state.revision, shelfSlot(current.setup)] : ['', '', '']),
        shelved ? JSON.stringify(shelved) : '',
      ],
    );
  }

  /** Frees the seat of a game whose record cannot be read. */
  async unseat({ scope, channel, user }: Origin, id: string): Promise<void> {
    const shelves = [PUBLIC_SEAT, user].map((seat) => this.shelfKey(scope, channel, seat));
    await this.db.run(UNSEAT_GAME, [this.db.keys.channel(scope, channel), ...shelves], [id, user]);
  }

  /** With a `revision`, a game that has changed since is left alone. */
  async delete(scope: Scope, { id, setup }: Pick<Game, 'id' | 'setup'>, revision?: number): Promise<void> {
    const seat = seatName(setup);
    const places = [this.db.keys.channel(scope, setup.channel), this.shelfKey(scope, setup.channel, seat)];
    await this.db.run(
      DELETE_GAME,
      [...(await this.keysToDelete(scope, id)), ...places.map((key) => ({ key, users: [] }))],
      [id, seat, shelfSlot(setup), revision ?? ''],
    );
  }
}
