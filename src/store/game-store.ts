import type { Database } from './database.ts';
import { UnreadableGame, WrongType } from './errors.ts';
import { parseEntry, parseSetup, parseState } from './game-records.ts';
import {
  DROP_GAME,
  HISTORY_AT,
  LOAD_GAME,
  SAVE_ACTION,
  SEAT_GAME,
  SET_HINT,
  SET_LOOK,
  UNSEAT_GAME,
} from './game-scripts.ts';
import type { Scope } from './keys.ts';
import type { GameSetup, GameState, Hint, HistoryEntry, Look } from './records.ts';
import { type CasualWin, type Win, winArguments } from './wins.ts';

/** Who asks, and where. A write is made at most once per request id. */
export interface Origin {
  readonly scope: Scope;
  readonly channel: string;
  readonly user: string;
  readonly request: string;
}

/** A seat holds one game in a channel: the public seat, or a user's own, named by their id. */
const PUBLIC_SEAT = 'public';

export function seatOf({ mode, starter }: Pick<GameSetup, 'mode' | 'starter'>): string {
  return mode === 'private' ? starter : PUBLIC_SEAT;
}

const ownerOf = ({ mode, starter }: GameSetup): string | undefined =>
  mode === 'together' ? undefined : starter;

/** A seat's shelf keeps one game per level that is everyone's, and one per level and owner. */
export function slotOf(setup: GameSetup): string {
  return `${setup.level.id}:${ownerOf(setup) ?? 'all'}`;
}

export interface Game {
  readonly id: string;
  readonly setup: GameSetup;
  readonly state: GameState;
  readonly look: Look;
  readonly hint?: Hint | undefined;
  /** What undo would take back. */
  readonly lastDone: HistoryEntry | undefined;
  /** What redo would bring back. */
  readonly lastUndone: HistoryEntry | undefined;
}

/** A game as it concerns one request. */
export interface LoadedGame extends Game {
  readonly seated: boolean;
  /** When the user last acted in it. Format 1 stored a 1 for any time. */
  readonly userActedAt: number | undefined;
  readonly repeated: boolean;
}

/** Enough of a shelved game to list it without loading it. */
export interface ShelfEntry {
  readonly game: string;
  readonly level: { readonly id: string; readonly pack: string; readonly number: number };
  /** The one player of a solo or private game. */
  readonly owner?: string | undefined;
  readonly moves: number;
  readonly won: boolean;
  readonly at: number;
}

export type HistoryChange =
  | { readonly operation: 'append'; readonly entry: HistoryEntry }
  | { readonly operation: 'undo'; readonly count?: number }
  | { readonly operation: 'redo' | 'clear' };

export interface Seating {
  readonly game: Game;
  readonly isNew: boolean;
  /** The game in the seat as it was read. The write is refused if it has changed since. */
  readonly present: Game | undefined;
  /** A won or untouched game of the same slot, which this one supersedes. */
  readonly discard: string | undefined;
  /** Whether the present game is deleted rather than shelved. */
  readonly dropsPresent?: boolean;
  readonly at: number;
}

export function shelfEntryOf({ id, setup, state }: Game, at: number): ShelfEntry {
  return {
    game: id,
    level: { id: setup.level.id, pack: setup.level.pack, number: setup.level.number },
    owner: ownerOf(setup),
    moves: state.play.moves,
    won: state.win !== undefined,
    at,
  };
}

type Text = string | null;
type LoadReply = [Text, Text, Look, Text, Text, Text, Text, Text, number, Text, Text] | null;

const topOf = (game: string, json: Text): HistoryEntry | undefined =>
  json === null ? undefined : parseEntry(game, json);

function operandOf(change: HistoryChange): string | number {
  if (change.operation === 'append') return JSON.stringify(change.entry);
  return change.operation === 'undo' ? (change.count ?? 1) : '';
}

export class GameStore {
  constructor(private readonly db: Database) {}

  private gameKeys(scope: Scope, id: string): string[] {
    return [this.db.keys.game(scope, id), this.db.keys.done(scope, id), this.db.keys.undone(scope, id)];
  }

  private actionKeys({ scope, channel, request }: Origin, id: string): string[] {
    return [
      ...this.gameKeys(scope, id),
      this.db.keys.channel(scope, channel),
      this.db.keys.request(scope, request),
    ];
  }

  /** Rejects with `UnreadableGame` if the record is there and cannot be used. */
  async load(origin: Origin, id: string): Promise<LoadedGame | undefined> {
    const keys = this.actionKeys(origin, id);
    const reply = await this.db.run<LoadReply>(LOAD_GAME, keys, [origin.user]).catch((error: unknown) => {
      throw error instanceof WrongType ? new UnreadableGame(id, 'damaged') : error;
    });
    if (!reply) return undefined;
    const [
      setupJson,
      stateJson,
      look,
      acted,
      done,
      undone,
      publicGame,
      privateGame,
      repeated,
      hint,
      revision,
    ] = reply;
    const setup = parseSetup(id, setupJson);
    if (setup.channel !== origin.channel) return undefined;
    const state = parseState(id, stateJson);
    if (String(state.revision) !== revision) throw new UnreadableGame(id, 'damaged');
    return {
      id,
      setup,
      state,
      look,
      hint: this.db.parse(keys[0] as string, hint),
      lastDone: topOf(id, done),
      lastUndone: topOf(id, undone),
      seated: id === publicGame || id === privateGame,
      userActedAt: acted === null ? undefined : Number(acted),
      repeated: repeated === 1,
    };
  }

  /** The ids of the games in the seats that a user can play, the one they last touched first. */
  async seatedGames({ scope, channel, user }: Origin): Promise<string[]> {
    const [publicGame, privateGame, touched] = await this.db.read((redis) =>
      redis.hmget(
        this.db.keys.channel(scope, channel),
        `game:${PUBLIC_SEAT}`,
        `game:${user}`,
        `touched:${user}`,
      ),
    );
    const games = [publicGame, privateGame].filter((game) => typeof game === 'string');
    return touched === user ? games.reverse() : games;
  }

  async publicGame(scope: Scope, channel: string): Promise<string | undefined> {
    const key = this.db.keys.channel(scope, channel);
    return (await this.db.read((redis) => redis.hget(key, `game:${PUBLIC_SEAT}`))) ?? undefined;
  }

  /** With a `revision`, a game that has moved on is left alone. */
  async drop(scope: Scope, { id, setup }: Pick<Game, 'id' | 'setup'>, revision?: number): Promise<void> {
    const { keys } = this.db;
    const seat = seatOf(setup);
    await this.db.run(
      DROP_GAME,
      [
        ...this.gameKeys(scope, id),
        keys.channel(scope, setup.channel),
        keys.shelf(scope, setup.channel, seat),
      ],
      [id, seat, slotOf(setup), revision ?? ''],
    );
  }

  /** Frees the place of a game whose record cannot be read. */
  async unseat({ scope, channel, user }: Origin, id: string): Promise<void> {
    const { keys } = this.db;
    const shelves = [PUBLIC_SEAT, user].map((seat) => keys.shelf(scope, channel, seat));
    await this.db.run(UNSEAT_GAME, [keys.channel(scope, channel), ...shelves], [id, user]);
  }

  async shelf({ scope, channel }: Origin, seat: string): Promise<ShelfEntry[]> {
    return [...(await this.db.records<ShelfEntry>(this.db.keys.shelf(scope, channel, seat))).values()];
  }

  /** The whole undo history, oldest first. */
  async history(scope: Scope, id: string): Promise<HistoryEntry[]> {
    const texts = await this.db.read((redis) => redis.lrange(this.db.keys.done(scope, id), 0, -1));
    return texts.map((json) => parseEntry(id, json));
  }

  /** The history that leads to a revision, or nothing if the game has moved on. */
  async historyAt(scope: Scope, id: string, revision: number): Promise<HistoryEntry[] | undefined> {
    const texts = await this.db.run<string[] | null>(HISTORY_AT, this.gameKeys(scope, id), [revision]);
    return texts?.map((json) => parseEntry(id, json));
  }

  /** Writes `state` only if the game is still seated and at the revision that was read. */
  async save(
    origin: Origin,
    game: Game,
    { state, history, win }: { state: GameState; history: HistoryChange; win: Win | CasualWin | undefined },
  ): Promise<Game | 'conflict' | 'repeated'> {
    const extra = win ? winArguments(this.db.keys, origin.scope, win) : { keys: [], args: [] };
    const keys = [...this.actionKeys(origin, game.id), ...extra.keys];
    const boxMoved = state.play.pushes !== game.state.play.pushes;
    const [status, done, undone, hint] = await this.db.run<
      ['ok' | 'conflict' | 'repeated', Text, Text, Text]
    >(SAVE_ACTION, keys, [
      game.id,
      seatOf(game.setup),
      origin.user,
      game.state.revision,
      JSON.stringify(state),
      history.operation,
      operandOf(history),
      boxMoved ? 1 : 0,
      state.run?.lastAt ?? 0,
      ...extra.args,
    ]);
    if (status !== 'ok') return status;
    // The move is stored, so it is shown even if it has uncovered a damaged entry.
    const key = keys[0] as string;
    return {
      ...game,
      state,
      hint: this.db.parse(key, hint),
      lastDone: this.db.parse(key, done),
      lastUndone: this.db.parse(key, undone),
    };
  }

  seat(
    origin: Origin,
    { game, isNew, present, discard, dropsPresent, at }: Seating,
  ): Promise<'ok' | 'conflict' | 'repeated'> {
    const { scope, channel, user, request } = origin;
    const { keys } = this.db;
    const seat = seatOf(game.setup);
    return this.db.run(
      SEAT_GAME,
      [
        keys.channel(scope, channel),
        keys.shelf(scope, channel, seat),
        keys.request(scope, request),
        keys.game(scope, game.id),
        keys.game(scope, present?.id ?? game.id),
        ...(discard ? this.gameKeys(scope, discard) : []),
        ...(present && dropsPresent ? this.gameKeys(scope, present.id) : []),
      ],
      [
        seat,
        user,
        game.id,
        slotOf(game.setup),
        JSON.stringify(game.setup),
        game.look,
        isNew ? JSON.stringify(game.state) : '',
        ...(present
          ? [
              present.id,
              present.state.revision,
              slotOf(present.setup),
              dropsPresent ? '' : JSON.stringify(shelfEntryOf(present, at)),
            ]
          : ['', '', '', '']),
      ],
    );
  }

  setHint(origin: Origin, game: Game, hint: Hint): Promise<'ok' | 'conflict' | 'repeated'> {
    const args = [seatOf(game.setup), origin.user, game.state.revision, JSON.stringify(hint)];
    return this.db.run(SET_HINT, this.actionKeys(origin, game.id), args);
  }

  async setLook({ scope, channel, user }: Origin, game: Game, look: Look): Promise<void> {
    const keys = [this.db.keys.game(scope, game.id), this.db.keys.channel(scope, channel)];
    await this.db.run(SET_LOOK, keys, [look, user, seatOf(game.setup)]);
  }
}
