// Loading games, and checking that the caller may play them.

import type { Level } from '../../engine/types.ts';
import type { Game, HistoryEntry } from '../../model/games.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Mode } from '../../model/settings.ts';
import { UnreadableGameError } from '../../store/errors.ts';
import type { LoadedGame } from '../../store/games/game-store.ts';
import { entryMode, PUBLIC_SEAT, type ShelfEntry, toShelfEntry } from '../../store/games/seats.ts';
import type { Context } from '../context.ts';
import { parseDailyName } from '../daily/day-names.ts';
import { findEventOf, withLevelIds } from '../events/running-event.ts';
import { type Catalogue, levelName } from '../levels/catalogue.ts';
import { parseStoredLevel, tryParseLevel } from '../levels/stored-levels.ts';
import { AlreadyHandled, Refused } from '../refusal.ts';
import { WriteConflict } from '../request-queue.ts';

/** Whether a game's level can be parsed, and its position fits that level. */
function isValid({ setup, state: { play } }: Game): boolean {
  const level = tryParseLevel(setup.level.rows);
  if (!level) return false;
  const { tiles, start } = level;
  const isGround = (square: number): boolean => tiles[square] === 'floor' || tiles[square] === 'goal';
  return play.boxes.length === start.boxes.length && isGround(play.player) && play.boxes.every(isGround);
}

async function findGame({ store, origin, actor }: Context, id: string): Promise<LoadedGame | undefined> {
  const game = await store.games.load(origin, id);
  if (!game || (game.setup.mode === 'private' && game.setup.starter !== origin.user)) return undefined;
  if (game.repeated) throw new AlreadyHandled();
  if (!isValid(game)) throw new UnreadableGameError(id, 'damaged');
  const event = findEventOf(
    await withLevelIds(store, origin.scope, game.openEvent, actor.at),
    game.setup.level,
  );
  return event ? { ...game, event } : game;
}

/** With no `id`, as for a slash command, it is the game that the caller last used in this channel. */
export async function loadGame(context: Context, id?: string): Promise<LoadedGame> {
  const wanted = id ?? (await context.store.seats.loadSeats(context.origin)).seated[0];
  if (!wanted) throw new Refused({ code: 'no-game' });
  const game = await findGame(context, wanted);
  if (!game) throw new Refused({ code: 'game-gone' });
  return game;
}

/** A game that a seat or a shelf points to. If it is missing, the data is damaged. */
export async function loadListedGame(context: Context, id: string): Promise<LoadedGame> {
  const game = await findGame(context, id);
  if (!game) throw new UnreadableGameError(id, 'damaged');
  return game;
}

/** The games that the caller can reach in this channel, the one they last used first. */
export async function loadSeatedGames(context: Context): Promise<LoadedGame[]> {
  const { seated: ids } = await context.store.seats.loadSeats(context.origin);
  return Promise.all(ids.map((id) => loadListedGame(context, id)));
}

/** The undo history at the revision that the game was read at. */
export async function loadHistory({ store, origin }: Context, game: Game): Promise<HistoryEntry[]> {
  const history = await store.games.loadHistoryAt(origin.scope, game.id, game.state.revision);
  if (!history) throw new WriteConflict(game.id);
  return history;
}

/** The games on the public shelf and the caller's, the latest first. */
export async function loadShelves({ store, origin }: Context): Promise<ShelfEntry[]> {
  const shelves = await Promise.all(
    [PUBLIC_SEAT, origin.user].map((seat) => store.seats.loadShelf(origin, seat)),
  );
  return ([] as ShelfEntry[]).concat(...shelves).sort((one, other) => other.at - one.at);
}

/** The modes of the games that starting a level can resume, when it names no mode. */
export const resumedModes = (defaultMode: Mode): Mode[] => [defaultMode, 'solo'];

/** The games that the caller could resume here, the latest first. */
export async function loadUnfinishedGames(context: Context, mode: Mode | undefined): Promise<ShelfEntry[]> {
  const { store, origin, actor } = context;
  const [seated, shelved, modes] = await Promise.all([
    loadSeatedGames(context).catch((error: unknown) =>
      error instanceof UnreadableGameError ? [] : Promise.reject(error),
    ),
    loadShelves(context),
    mode
      ? [mode]
      : store.servers.loadSettings(origin.scope).then(({ defaultMode }) => resumedModes(defaultMode)),
  ]);
  return [...seated.map((game) => toShelfEntry(game, actor.at)), ...shelved].filter(
    (entry) => !entry.won && entry.moves > 0 && modes.includes(entryMode(entry)),
  );
}

/** Text that `start` accepts for a game's level, even after its pack was edited or removed. */
export function levelReference(
  catalogue: Catalogue,
  game: string,
  level: ShelfEntry['level'] & Pick<LevelRecord, 'source'>,
): string {
  const name = levelName(level);
  const isGenerated = level.source?.kind === 'random' || parseDailyName(name) !== undefined;
  if (isGenerated) return name;
  return catalogue.at(level)?.id === level.id ? catalogue.reference(level) : `saved ${game}`;
}

/** The game that a `levelReference` points to, if it points to one. */
export const parseSavedGame = (text: string): string | undefined => /^saved ([\w-]{12})$/.exec(text)?.[1];

export function checkMayPlay({ actor, catalogue }: Context, { id, setup }: Game): void {
  if (setup.mode !== 'together' && setup.starter !== actor.user)
    throw new Refused({ code: 'not-yours', level: levelReference(catalogue, id, setup.level) });
}

export function checkShowable({ actor }: Context, record: LevelRecord): Level {
  const level = parseStoredLevel(record);
  if (!actor.canShow(level)) throw new Refused({ code: 'cannot-show' });
  return level;
}

/** Returns the game's level if the caller may move in it now. */
export function checkPlayable(context: Context, game: LoadedGame): Level {
  const { level, mode } = game.setup;
  checkMayPlay(context, game);
  // The channel would see the solution. The game goes on after the event.
  if (game.event && mode !== 'private')
    throw new Refused({ code: 'event-private', level: levelReference(context.catalogue, game.id, level) });
  if (!game.seated) {
    const reference = levelReference(context.catalogue, game.id, level);
    throw new Refused({ code: 'set-aside', level: reference, mode, isWon: game.state.win !== undefined });
  }
  return checkShowable(context, level);
}
