// A channel's boards as one player finds them: the shared board, and their own.

import { isAlias } from '../../model/alias.ts';
import type { Mode } from '../../model/settings.ts';
import type { LoadedGame } from '../../store/games/game-store.ts';
import type { ShelfEntry } from '../../store/games/seats.ts';
import type { Context } from '../context.ts';
import { levelKind } from '../levels/level-kinds.ts';
import { loadGameList, loadListedGame, loadSeatedGames } from './load.ts';

const IN_USE_MS = 10 * 60_000;

export interface Boards {
  readonly shared: LoadedGame | undefined;
  readonly own: LoadedGame | undefined;
  /** Both, the one that the caller used last first. */
  readonly seated: readonly LoadedGame[];
  /** The seated games, then the shelved ones from the latest. */
  readonly games: readonly ShelfEntry[];
  /** Who else has opened the unfinished shared game, or moved in it, in the last ten minutes. */
  readonly others: readonly string[];
  /** Whether the caller has ever done so. */
  readonly playsShared: boolean;
  readonly defaultMode: Mode;
}

export async function loadBoards(context: Context): Promise<Boards> {
  const { store, origin, actor } = context;
  const [seated, { defaultMode }] = await Promise.all([
    loadSeatedGames(context),
    store.servers.loadSettings(origin.scope),
  ]);
  const shared = seated.find(({ setup }) => setup.mode === 'together');
  const [games, activity] = await Promise.all([
    loadGameList(context, seated),
    shared && !shared.state.win ? store.seats.loadActivity(origin.scope, shared) : undefined,
  ]);
  const uses = activity ? [...activity.moved, ...activity.opened] : [];
  const others = uses
    .filter(([user, at]) => user !== actor.user && !isAlias(user) && actor.at - at < IN_USE_MS)
    .sort(([, one], [, other]) => other - one)
    .map(([user]) => user);
  return {
    shared,
    own: seated.find((game) => game !== shared),
    seated,
    games,
    others: [...new Set(others)],
    playsShared: uses.some(([user]) => user === actor.user),
    defaultMode,
  };
}

export const loadEntry = async (
  context: Context,
  { seated }: Boards,
  { game }: ShelfEntry,
): Promise<LoadedGame> => seated.find(({ id }) => id === game) ?? loadListedGame(context, game);

/** The caller's unfinished games, the last used first. It may be one that someone else's start has shelved. */
export async function loadOwnUnfinished(context: Context, boards: Boards): Promise<LoadedGame[]> {
  const { seated, shared, games, playsShared } = boards;
  const lastId = await context.store.seats.loadLastId(context.origin);
  const last = games
    .slice(seated.length)
    .find(({ game, won, moves }) => game === lastId && !won && moves > 0);
  return [
    ...(last ? [await loadListedGame(context, last.game)] : []),
    ...seated.filter((game) => !game.state.win && (game !== shared || playsShared)),
  ];
}

/** Whether the caller may move a game to another mode. A private game can only become solo, and the reverse. */
export async function canSwitch({ store, origin }: Context, game: LoadedGame, to: Mode): Promise<boolean> {
  const { mode, starter, level } = game.setup;
  const isSwitch = mode !== to && (mode === 'solo' || to === 'solo');
  if (!isSwitch || starter !== origin.user || game.state.win || levelKind(level).isPrivate) return false;
  const movers = mode === 'together' ? (await store.seats.loadActivity(origin.scope, game)).moved.keys() : [];
  return [...movers].every((user) => user === origin.user);
}
