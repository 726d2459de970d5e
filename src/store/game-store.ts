import type { Database } from './database.ts';
import { LOAD_GAME, SAVE_ACTION, SEAT_GAME, SET_LOOK } from './game-scripts.ts';
import type { Scope } from './keys.ts';
import type { GameSetup, GameState, HistoryEntry, Look } from './records.ts';
import { type Win, winArguments } from './score-store.ts';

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
  /** What undo would take back. */
  readonly lastDone: HistoryEntry | undefined;
  /** What redo would bring back. */
  readonly lastUndone: HistoryEntry | undefined;
}

/** A game as it concerns one request. */
export interface LoadedGame extends Game {
  readonly seated: boolean;
  readonly userHasActed: boolean;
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
  | { readonly operation: 'undo' | 'redo' | 'clear' };

export interface Seating {
  readonly game: Game;
  readonly isNew: boolean;
  /** The game in the seat as it was read. The write is refused if it has changed since. */
  readonly present: Game | undefined;
  /** A won or untouched game of the same slot, which this one supersedes. */
  readonly discard: string | undefined;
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
type LoadReply = [string, string, Look, Text, Text, Text, Text, Text, number] | null;

const entryOf = (json: Text): HistoryEntry | undefined =>
  json ? (JSON.parse(json) as HistoryEntry) : undefined;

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

  async load(origin: Origin, id: string): Promise<LoadedGame | undefined> {
    const reply = await this.db.run<LoadReply>(LOAD_GAME, this.actionKeys(origin, id), [origin.user]);
    if (!reply) return undefined;
    const [setupJson, state, look, acted, done, undone, publicGame, privateGame, repeated] = reply;
    const setup = JSON.parse(setupJson) as GameSetup;
    if (setup.channel !== origin.channel) return undefined;
    return {
      id,
      setup,
      state: JSON.parse(state) as GameState,
      look,
      lastDone: entryOf(done),
      lastUndone: entryOf(undone),
      seated: id === publicGame || id === privateGame,
      userHasActed: acted !== null,
      repeated: repeated === 1,
    };
  }

  /** The ids of the games in the seats that a user can play, the one they last touched first. */
  async seatedGames({ scope, channel, user }: Origin): Promise<string[]> {
    const [publicGame, privateGame, touched] = await this.db.call((redis) =>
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

  async shelf({ scope, channel }: Origin, seat: string): Promise<ShelfEntry[]> {
    const entries = await this.db.call((redis) => redis.hvals(this.db.keys.shelf(scope, channel, seat)));
    return entries.map((json) => JSON.parse(json) as ShelfEntry);
  }

  /** The whole undo history, oldest first. */
  async history(scope: Scope, id: string): Promise<HistoryEntry[]> {
    const entries = await this.db.call((redis) => redis.lrange(this.db.keys.done(scope, id), 0, -1));
    return entries.map((json) => JSON.parse(json) as HistoryEntry);
  }

  /** Writes `state` only if the game is still seated and at the revision that was read. */
  async save(
    origin: Origin,
    game: Game,
    { state, history, win }: { state: GameState; history: HistoryChange; win: Win | undefined },
  ): Promise<Game | 'conflict' | 'repeated'> {
    const extra = win ? winArguments(this.db.keys, origin.scope, win) : { keys: [], args: [] };
    const entry = history.operation === 'append' ? JSON.stringify(history.entry) : '';
    const [status, done, undone] = await this.db.run<['ok' | 'conflict' | 'repeated', Text, Text]>(
      SAVE_ACTION,
      [...this.actionKeys(origin, game.id), ...extra.keys],
      [
        game.id,
        seatOf(game.setup),
        origin.user,
        game.state.revision,
        JSON.stringify(state),
        history.operation,
        entry,
        ...extra.args,
      ],
    );
    return status === 'ok'
      ? { ...game, state, lastDone: entryOf(done), lastUndone: entryOf(undone) }
      : status;
  }

  seat(
    origin: Origin,
    { game, isNew, present, discard, at }: Seating,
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
              JSON.stringify(shelfEntryOf(present, at)),
            ]
          : ['', '', '', '']),
      ],
    );
  }

  async setLook({ scope, channel, user }: Origin, game: Game, look: Look): Promise<void> {
    const keys = [this.db.keys.game(scope, game.id), this.db.keys.channel(scope, channel)];
    await this.db.run(SET_LOOK, keys, [look, user, seatOf(game.setup)]);
  }
}
