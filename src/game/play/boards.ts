// A channel's boards as one player finds them: the shared board, and their own.

import { isAlias } from '../../model/alias.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Mode } from '../../model/settings.ts';
import type { LoadedGame } from '../../store/games/game-store.ts';
import { type ShelfEntry, toShelfEntry } from '../../store/games/seats.ts';
import type { Context } from '../context.ts';
import { isPastRace, levelKind } from '../levels/level-kinds.ts';
import type { StartFacts } from './start-facts.ts';

const IN_USE_MS = 10 * 60_000;

export interface Boards extends StartFacts {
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

/** The unfinished game that the caller used last, if someone else's start has shelved it. */
const findShelvedLast = ({ shelved, seats }: StartFacts): ShelfEntry | undefined =>
  shelved.find(({ game, won, moves }) => game === seats.last && !won && moves > 0);

/** `level` is the one that the caller asks for, if any. The shelved games that may be resumed are read too. */
export async function loadBoards(
  { actor }: Context,
  facts: StartFacts,
  level: LevelRecord | undefined,
): Promise<Boards> {
  const { catalogue, progress, seats, shelved, reader, settings } = facts;
  const last = level ? undefined : findShelvedLast(facts);
  const likely = (level ?? last?.level ?? catalogue.nextFor(progress)).id;
  for (const entry of shelved) if (entry.level.id === likely) reader.read(entry.game);

  const seated = await Promise.all(seats.seated.map((id) => reader.read(id).game));
  const shared = seated.find(({ setup }) => setup.mode === 'together');
  const details =
    shared && !shared.state.win && !shared.event ? await reader.read(shared.id).details : undefined;
  const uses =
    shared && details
      ? [...details.moved, ...new Map([[shared.setup.starter, shared.setup.startedAt], ...details.opened])]
      : [];
  const others = uses
    .filter(([user, at]) => user !== actor.user && !isAlias(user) && actor.at - at < IN_USE_MS)
    .sort(([, one], [, other]) => other - one)
    .map(([user]) => user);
  return {
    ...facts,
    shared,
    own: seated.find((game) => game !== shared),
    seated,
    games: [...seated.map((game) => toShelfEntry(game, actor.at)), ...shelved],
    others: [...new Set(others)],
    playsShared: uses.some(([user]) => user === actor.user),
    defaultMode: settings.defaultMode,
  };
}

/** The caller's unfinished games, the last used first, apart from those that an event has paused and past races. */
export async function loadOwnUnfinished({ actor }: Context, boards: Boards): Promise<LoadedGame[]> {
  const { seated, shared, playsShared, reader } = boards;
  const last = findShelvedLast(boards);
  return [
    ...(last ? [await reader.read(last.game).game] : []),
    ...seated.filter((game) => !game.state.win && (game !== shared || playsShared)),
  ].filter(({ event, setup }) => (!event || setup.mode === 'private') && !isPastRace(setup.level, actor.at));
}

/** Whether the caller may move a game to another mode. A private game can only become solo, and the reverse. */
export async function canSwitch(
  { origin }: Context,
  { reader }: Boards,
  game: LoadedGame,
  to: Mode,
): Promise<boolean> {
  const { mode, starter, level } = game.setup;
  const isSwitch = mode !== to && (mode === 'solo' || to === 'solo');
  if (!isSwitch || starter !== origin.user || game.state.win || levelKind(level).isPrivate) return false;
  const movers = mode === 'together' ? (await reader.read(game.id).details).moved.keys() : [];
  return [...movers].every((user) => user === origin.user);
}
