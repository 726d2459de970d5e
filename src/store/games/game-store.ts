import type { ServerEvent } from '../../model/events.ts';
import type { BoardMessage, Game, GameState, Hint, HistoryEntry } from '../../model/games.ts';
import type { BoardStyle } from '../../model/settings.ts';
import { UnreadableGameError, WrongTypeError } from '../errors.ts';
import { findUsers, type ScriptKey } from '../key-index.ts';
import type { Scope } from '../keys.ts';
import type { Origin, WriteStatus } from '../origin.ts';
import type { Database } from '../redis/database.ts';
import { encodeWin, type Win } from '../scores/wins.ts';
import { parseEntry, parseSetup, parseState } from './game-records.ts';
import {
  LOAD_DETAILS,
  LOAD_GAME,
  LOAD_HISTORY,
  SAVE_ACTION,
  SAVE_BOARD_STYLE,
  SAVE_HINT,
  SAVE_MESSAGE,
  SAVE_STAR_LIMIT,
} from './game-scripts.ts';
import { seatName } from './seats.ts';

/** A game, and how it relates to one request. */
export interface LoadedGame extends Game {
  readonly seated: boolean;
  /** When the user last acted in it. Format 1 stored a 1 for any time. */
  readonly userActedAt: number | undefined;
  readonly repeated: boolean;
  /** The server's event, whatever its levels, unless it has closed. */
  readonly openEvent: ServerEvent | undefined;
}

/** What only a start needs of a game. */
export interface GameDetails {
  /** Everyone whom its record names. */
  readonly users: readonly string[];
  /** By user, when they last moved in it, and when they last opened it again. */
  readonly moved: ReadonlyMap<string, number>;
  readonly opened: ReadonlyMap<string, number>;
  /** Rejects with `UnreadableGameError` if the history is damaged. A long one costs a round trip. */
  readonly checkHistory: () => Promise<void>;
}

/** Undoes `count` entries. If the earliest is only partly undone, `split` has its two parts. */
interface UndoArgument<Entry = string> {
  readonly count: number;
  readonly split?: readonly [kept: Entry, undone: Entry];
}

export type HistoryChange =
  | { readonly operation: 'append'; readonly entry: HistoryEntry }
  | ({ readonly operation: 'undo' } & UndoArgument<HistoryEntry>)
  | { readonly operation: 'redo' | 'clear' };

type Field = string | null;
type GameFields = [Field, Field, BoardStyle, Field, Field, Field, Field, Field, Field];
type LoadReply = [...GameFields, Field, Field, Field, Field, number, Field] | null;

function encodeOperand(change: HistoryChange): string {
  if (change.operation === 'append') return JSON.stringify(change.entry);
  if (change.operation !== 'undo') return '';
  return JSON.stringify({ count: change.count, split: change.split?.map((entry) => JSON.stringify(entry)) });
}

const damagedIfWrongType =
  (id: string) =>
  (error: unknown): never => {
    throw error instanceof WrongTypeError ? new UnreadableGameError(id, 'damaged') : error;
  };

export class GameStore {
  constructor(private readonly db: Database) {}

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

  /** Rejects with `UnreadableGameError` if the record is there and cannot be used. */
  async load(origin: Origin, id: string): Promise<LoadedGame | undefined> {
    const eventKey = this.db.keys.event(origin.scope);
    const reply = await this.db
      .run<LoadReply>(LOAD_GAME, [...this.actionKeys(origin, id, []), eventKey], [origin.user])
      .catch(damagedIfWrongType(id));
    if (!reply) return undefined;
    const [setupJson, stateJson, look, acted, hint, revision, message, stars, zoom, ...rest] = reply;
    const [done, undone, inPublic, inOwn, repeated, event] = rest;
    const key = this.db.keys.game(origin.scope, id);
    const setup = parseSetup(id, setupJson);
    if (setup.channel !== origin.channel) return undefined;
    const state = parseState(id, stateJson);
    if (String(state.revision) !== revision) throw new UnreadableGameError(id, 'damaged');
    return {
      id,
      setup,
      state,
      look,
      isZoomed: zoom === '1',
      hint: this.db.parse(key, hint),
      message: this.db.parse(key, message),
      starLimit: stars === null ? undefined : Number(stars),
      lastDone: done === null ? undefined : parseEntry(id, done),
      lastUndone: undone === null ? undefined : parseEntry(id, undone),
      seated: id === inPublic || id === inOwn,
      userActedAt: acted === null ? undefined : Number(acted),
      repeated: repeated === 1,
      openEvent: this.db.parse(eventKey, event),
    };
  }

  /** Anyone's game, for a race's progress. */
  async loadState(scope: Scope, id: string): Promise<GameState | undefined> {
    const [json] = await this.db.loadFields(this.db.keys.game(scope, id), ['state']);
    return json ? parseState(id, json) : undefined;
  }

  /** The whole undo history, oldest first. */
  async loadHistory(scope: Scope, id: string): Promise<HistoryEntry[]> {
    const texts = await this.db.read((redis) => redis.lrange(this.db.keys.done(scope, id), 0, -1));
    return texts.map((json) => parseEntry(id, json));
  }

  async loadDetails(scope: Scope, id: string): Promise<GameDetails> {
    const keys = [this.db.keys.game(scope, id), this.db.keys.done(scope, id)];
    const [flat, texts] = await this.db
      .run<[string[], string[] | null]>(LOAD_DETAILS, keys, [])
      .catch(damagedIfWrongType(id));
    const fields = Object.fromEntries(
      flat.flatMap((name, at) => (at % 2 === 0 ? [[name, flat[at + 1] as string]] : [])),
    );
    const timesOf = (prefix: string): Map<string, number> =>
      new Map(
        Object.entries(fields).flatMap(([name, at]) =>
          name.startsWith(prefix) ? [[name.slice(prefix.length), Number(at)]] : [],
        ),
      );
    return {
      users: findUsers(fields),
      moved: timesOf('actor:'),
      opened: timesOf('opened:'),
      checkHistory: async () =>
        void (texts?.map((json) => parseEntry(id, json)) ?? (await this.loadHistory(scope, id))),
    };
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

  async saveBoardStyle({ scope, channel, user }: Origin, game: Game): Promise<void> {
    const keys = [
      { key: this.db.keys.game(scope, game.id), users: [] },
      { key: this.db.keys.channel(scope, channel), users: [user] },
    ];
    await this.db.run(SAVE_BOARD_STYLE, keys, [game.look, user, seatName(game.setup), game.isZoomed ? 1 : 0]);
  }

  async saveStarLimit({ scope, user }: Origin, id: string, stars: number): Promise<void> {
    await this.db.run(SAVE_STAR_LIMIT, [{ key: this.db.keys.game(scope, id), users: [user] }], [user, stars]);
  }

  /** Returns the message that should no longer show the game. An edited message showed the game `before`. */
  async saveMessage(
    scope: Scope,
    id: string,
    message: BoardMessage,
    before?: string,
  ): Promise<BoardMessage | undefined> {
    const keys = [id, ...(before ? [before] : [])].map((game) => this.db.keys.game(scope, game));
    const older = await this.db.run<Field>(SAVE_MESSAGE, keys, [JSON.stringify(message)]);
    return this.db.parse(this.db.keys.game(scope, id), older);
  }
}
