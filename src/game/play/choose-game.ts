// Which game a start leads to, and on which board. Nobody is refused a level.

import { initialPlay } from '../../engine/play.ts';
import type { Game } from '../../model/games.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Mode, Preferences } from '../../model/settings.ts';
import { FORMAT_VERSION } from '../../store/format.ts';
import type { LoadedGame } from '../../store/games/game-store.ts';
import { entryMode, type ShelfEntry } from '../../store/games/seats.ts';
import type { Actor, Context } from '../context.ts';
import { findEventOf } from '../events/running-event.ts';
import { newId } from '../ids.ts';
import { isPastRace, levelKind } from '../levels/level-kinds.ts';
import { parseStoredLevel } from '../levels/stored-levels.ts';
import { type Boards, canSwitch, loadOwnUnfinished } from './boards.ts';
import { resumedModes } from './load.ts';

export interface GameRequest {
  readonly level: LevelRecord | undefined;
  readonly mode: Mode | undefined;
  /** Whether the caller typed the mode. Only then does an open game change its mode. */
  readonly typedMode?: boolean;
  /** Whether it may take the shared board while others are using it. */
  readonly overrides?: boolean;
  /** For what the caller's own settings leave open. */
  readonly style?: Preferences;
}

export interface ChosenGame {
  readonly game: Game;
  /** The same game as it is stored, unless it is new. */
  readonly stored: LoadedGame | undefined;
  /** The game that has the seat now. */
  readonly current: LoadedGame | undefined;
  /** A won or untouched game of the same level and mode, which this one replaces. */
  readonly discard?: string;
  /** Whether the caller is shown a game that others are playing, having asked for no level. */
  readonly isWatching?: boolean;
  /** Whether the level opens on the caller's own board because the shared one is in use. */
  readonly isDiverted?: boolean;
}

function newGame(
  actor: Actor,
  level: LevelRecord,
  mode: Mode,
  { look = 'image', theme, isZoomed }: Preferences,
): Game {
  const { channel, user: starter, at: startedAt } = actor;
  return {
    id: newId(),
    setup: { version: FORMAT_VERSION, channel, level, mode, starter, startedAt, intro: false, theme },
    state: { revision: 0, play: initialPlay(parseStoredLevel(level)), historyMoves: 0 },
    look,
    isZoomed,
    lastDone: undefined,
    lastUndone: undefined,
  };
}

/** Whether a game is deleted, not shelved, when `next` takes its seat. */
export function isDeletedFor({ id, setup, state }: Game, next: Game, now: number): boolean {
  const { keeps } = levelKind(setup.level);
  if (id === next.id || keeps === 'all') return false;
  if (isPastRace(setup.level, now)) return true;
  const isOldTestPlay = setup.level.source?.kind === 'draft' && next.setup.level.source?.kind === 'draft';
  return state.win !== undefined || (keeps === 'unwon-with-moves' && state.revision === 0) || isOldTestPlay;
}

/** With no mode named, it is that of the level's latest unfinished game, or else the server's default. */
function chooseMode(
  { games, seated, defaultMode, event }: Boards,
  level: LevelRecord,
  named: Mode | undefined,
): Mode {
  if (levelKind(level).isPrivate || findEventOf(event, level)) return 'private';
  const isResumed = (entry: ShelfEntry, at: number): boolean =>
    entry.level.id === level.id &&
    !entry.won &&
    (entry.moves > 0 || at < seated.length) &&
    resumedModes(defaultMode).includes(entryMode(entry));
  const latest = games.find(isResumed);
  return named ?? (latest ? entryMode(latest) : defaultMode);
}

async function findSwitchable(
  context: Context,
  boards: Boards,
  games: readonly LoadedGame[],
  to: Mode,
): Promise<LoadedGame | undefined> {
  for (const game of games) if (await canSwitch(context, boards, game, to)) return game;
  return undefined;
}

async function chooseForLevel(
  context: Context,
  boards: Boards,
  { level, mode: named, typedMode, overrides, style }: GameRequest & { readonly level: LevelRecord },
): Promise<ChosenGame> {
  const { shared, own, seated, games, others, reader, preferences: saved } = boards;
  const findEntry = (mode: Mode): ShelfEntry | undefined =>
    games.find((entry) => entry.level.id === level.id && entryMode(entry) === mode);
  const loadUnwon = async (entry?: ShelfEntry): Promise<LoadedGame | undefined> =>
    entry && !entry.won ? reader.read(entry.game).game : undefined;

  const wanted = chooseMode(boards, level, named);
  const isInUse = wanted === 'together' && others.length > 0 && !overrides;
  const isDiverted = isInUse && shared?.setup.level.id !== level.id;
  const mode = isDiverted ? 'solo' : wanted;
  const current = mode === 'together' ? shared : own;
  const entry = findEntry(mode);
  const same = await loadUnwon(entry);

  // The caller's game of this level in another mode keeps its position, unless this mode has moves of its own.
  const inOtherModes = isDiverted
    ? [(await loadUnwon(findEntry('together'))) ?? []].flat()
    : seated.filter(({ setup }) => typedMode && !isInUse && setup.level.id === level.id);
  const stored =
    (same?.state.revision ? same : await findSwitchable(context, boards, inOtherModes, mode)) ?? same;
  const chosen = {
    stored,
    current,
    isDiverted,
    discard: stored && stored === same ? undefined : entry?.game,
  };

  // The same board may since have been published, or may now be asked for as a ranked level.
  if (stored?.seated) {
    const setup = { ...stored.setup, mode, level: stored.setup.level.source ? level : stored.setup.level };
    return { ...chosen, game: { ...stored, setup } };
  }
  const [look, theme] = [saved.look ?? style?.look, saved.theme ?? style?.theme];
  if (!stored) return { ...chosen, game: newGame(context.actor, level, mode, { ...saved, look, theme }) };
  const setup = { ...stored.setup, mode, level, theme: theme ?? stored.setup.theme };
  return {
    ...chosen,
    game: { ...stored, look: look ?? stored.look, isZoomed: saved.isZoomed ?? stored.isZoomed, setup },
  };
}

/** With no level named: the caller's unfinished game, or the shared board if it is in use, or their next level. */
export async function chooseGame(
  context: Context,
  boards: Boards,
  request: GameRequest,
): Promise<ChosenGame> {
  const { level, mode, typedMode } = request;
  if (level) return chooseForLevel(context, boards, { ...request, level });

  const { shared, others, defaultMode, catalogue, progress } = boards;
  const unfinished = await loadOwnUnfinished(context, boards);
  const resumed = unfinished.find(({ setup }) => !mode || setup.mode === mode)?.setup;
  if (resumed)
    return chooseForLevel(context, boards, { ...request, level: resumed.level, mode: resumed.mode });
  if (shared && others.length > 0 && (mode ?? defaultMode) === 'together')
    return { game: shared, stored: shared, current: shared, isWatching: true };

  // Someone who leaves a shared game for a solo one stays on its level, even if the moves cannot come along.
  const left =
    mode && typedMode
      ? ((await findSwitchable(context, boards, unfinished, mode)) ??
        unfinished.find((game) => mode === 'solo' && game === shared))
      : undefined;
  return chooseForLevel(context, boards, {
    ...request,
    level: left?.setup.level ?? catalogue.nextFor(progress),
  });
}
