import { createDeadEndFinder } from '../engine/dead-end.ts';
import { findLegalRuns } from '../engine/paths.ts';
import { countPlacedBoxes } from '../engine/rules.ts';
import type { Level } from '../engine/types.ts';
import type { Game, LoadedGame, Origin, ShelfEntry } from '../store/game-store.ts';
import { serverScope, userScope } from '../store/keys.ts';
import type { HistoryEntry } from '../store/records.ts';
import type { Store } from '../store/store.ts';
import type { Pool } from '../workers/pool.ts';
import { type Catalogue, nameOf } from './catalogue.ts';
import { dailyIn } from './day-names.ts';
import type { Dealer } from './dealer.ts';
import type { Library } from './library.ts';
import type { Oracle } from './oracle.ts';
import type { Pars } from './pars.ts';
import { AlreadyHandled, Refused, UnreadableGame } from './refusal.ts';
import { levelIn, levelOf } from './stored-levels.ts';
import type { Actor, GameView, LevelRecord } from './types.ts';

/** The operator's settings for levels that are generated or added by members. */
export interface Supply {
  /** How many generated levels of each difficulty are kept ready. */
  readonly randomStock: number;
  /** The most levels that a server's packs may hold. */
  readonly serverLevels: number;
  /** The longest that an import searches one level. */
  readonly importSeconds: number;
  /** For work that goes on after its request was answered. */
  readonly reportFault: (error: unknown) => void;
}

/** What all requests share. */
export interface Services {
  readonly store: Store;
  readonly catalogue: Catalogue;
  readonly oracle: Oracle;
  readonly pars: Pars;
  readonly pool: Pool;
  readonly library: Library;
  readonly dealer: Dealer;
  readonly supply: Supply;
}

/** What every request works with. */
export interface Context extends Services {
  readonly actor: Actor;
  readonly origin: Origin;
}

/** Another process wrote first. The request is tried again from its first read. */
export class Conflict extends Error {}

const ATTEMPTS = 10;

export async function untilNoConflict<T>(work: () => Promise<T>): Promise<T> {
  for (let left = ATTEMPTS; left > 0; left--) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Conflict)) throw error;
    }
  }
  throw new Refused({ code: 'contended' });
}

export function contextOf(services: Services, actor: Actor, store: Store): Context {
  const { user, server, channel, request } = actor;
  const scope = server === undefined ? userScope(user) : serverScope(server);
  return { ...services, store, actor, origin: { scope, channel, user, request } };
}

export function showableLevel({ actor }: Context, record: LevelRecord): Level {
  const level = levelOf(record);
  if (!actor.canShow(level)) throw new Refused({ code: 'cannot-show' });
  return level;
}

/** Whether a game's level can be read, and its position is one of that level. */
function isSound({ setup, state: { play } }: Game): boolean {
  const level = levelIn(setup.level.rows);
  if (!level) return false;
  const { tiles, start } = level;
  const isGround = (square: number): boolean => tiles[square] === 'floor' || tiles[square] === 'goal';
  return play.boxes.length === start.boxes.length && isGround(play.player) && play.boxes.every(isGround);
}

async function findGame({ store, origin }: Context, id: string): Promise<LoadedGame | undefined> {
  const game = await store.games.load(origin, id);
  if (!game || (game.setup.mode === 'private' && game.setup.starter !== origin.user)) return undefined;
  if (game.repeated) throw new AlreadyHandled();
  if (!isSound(game)) throw new UnreadableGame(id, 'damaged');
  return game;
}

export async function loadGame(context: Context, id: string): Promise<LoadedGame> {
  const game = await findGame(context, id);
  if (!game) throw new Refused({ code: 'game-gone' });
  return game;
}

/** A game that a seat or a shelf points to, and which so ought to be there. */
export async function loadHeldGame(context: Context, id: string): Promise<LoadedGame> {
  const game = await findGame(context, id);
  if (!game) throw new UnreadableGame(id, 'damaged');
  return game;
}

/** The undo history at the revision that the game was read at. */
export async function historyOf({ store, origin }: Context, game: Game): Promise<HistoryEntry[]> {
  const history = await store.games.historyAt(origin.scope, game.id, game.state.revision);
  if (!history) throw new Conflict();
  return history;
}

/** The games that the caller can reach in this channel, the one they last touched first. */
export async function seatedGames(context: Context): Promise<LoadedGame[]> {
  const ids = await context.store.games.seatedGames(context.origin);
  return Promise.all(ids.map((id) => loadHeldGame(context, id)));
}

/** The game that a slash command acts on. */
export async function currentGame(context: Context): Promise<LoadedGame> {
  const [id] = await context.store.games.seatedGames(context.origin);
  if (!id) throw new Refused({ code: 'no-game' });
  return loadGame(context, id);
}

export function mayPlay({ actor }: Context, { setup }: Game): boolean {
  return setup.mode === 'together' || setup.starter === actor.user;
}

/** Text that names a game's level for `start`, even after its pack was edited or removed. */
export function levelText(
  catalogue: Catalogue,
  game: string,
  level: ShelfEntry['level'] & Pick<LevelRecord, 'source'>,
): string {
  const isDealt = level.source?.kind === 'random' || dailyIn(nameOf(level)) !== undefined;
  return isDealt || catalogue.at(level)?.id === level.id ? nameOf(level) : `saved ${game}`;
}

/** The game that `levelText` points at, if it does. */
export function savedGameIn(text: string): string | undefined {
  return /^saved ([\w-]{12})$/.exec(text)?.[1];
}

/** Comes before any write that names the caller, so that their data can be found, and erased in its time. */
export function notePresence({ store, origin, actor }: Context): Promise<void> {
  return store.retention.notePlay(origin.scope, origin.user, actor.at);
}

/** Throws unless a write took effect. */
export function checkWritten<Written>(status: Written | 'conflict' | 'repeated'): asserts status is Written {
  if (status === 'conflict') throw new Conflict();
  if (status === 'repeated') throw new AlreadyHandled();
}

export function viewOf({ catalogue }: Context, game: Game, level: Level): GameView {
  const { mode, starter, theme, locale, intro, rival, level: record } = game.setup;
  const { revision, play, win } = game.state;
  const last = game.lastDone?.action;
  const deadEndAt = createDeadEndFinder(level);
  const deadEnd = deadEndAt(play);
  const isUnsolvable =
    catalogue.isUnsolvable(record.id) ||
    game.hint?.kind === 'unsolvable' ||
    Boolean(deadEnd && deadEndAt(level.start));
  return {
    id: game.id,
    revision,
    mode,
    starter,
    look: game.look,
    theme,
    locale,
    intro,
    rival,
    record: { ...record, par: catalogue.parOf(record) },
    level,
    play,
    lastSteps: last?.kind === 'steps' ? last.lurd : '',
    runs: win ? [] : findLegalRuns(level, play),
    placed: countPlacedBoxes(level, play),
    canUndo: game.lastDone !== undefined,
    canRedo: game.lastUndone !== undefined,
    win,
    dailyWin: game.state.dailyWin ?? (record.source?.kind === 'daily' ? record.source.first : undefined),
    hasNext: win !== undefined && (win.hasNext ?? catalogue.after(record) !== undefined),
    isUnsolvable,
    deadEnd: isUnsolvable ? undefined : deadEnd,
    hint: game.hint,
    wasHinted: game.lastDone?.byHint === true,
  };
}
