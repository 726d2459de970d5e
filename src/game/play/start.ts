import type { LevelRecord } from '../../model/levels.ts';
import type { ChallengeTarget } from '../../model/scores.ts';
import type { Mode, Preferences } from '../../model/settings.ts';
import { UnreadableGameError } from '../../store/errors.ts';
import { checkWritten, queued } from '../channel-queue.ts';
import type { Context } from '../context.ts';
import { parseDailyName } from '../daily/day-names.ts';
import { openDaily } from '../daily/puzzles.ts';
import { loadStarLimit } from '../hints/marks.ts';
import { levelName, type Progress } from '../levels/catalogue.ts';
import { parseRandomName, type RandomLevelRequest } from '../levels/random-levels.ts';
import { loadProgress, prepareLevel, withServerPacks } from '../packs/server-levels.ts';
import { indexUser } from '../privacy/index-user.ts';
import { loadChallenge } from '../scores/challenges.ts';
import { normalise } from '../text.ts';
import { loadBoards } from './boards.ts';
import { chooseGame, type GameRequest, isDeletedFor } from './choose-game.ts';
import { checkShowable, levelReference, loadGame, loadUnfinishedGames, parseSavedGame } from './load.ts';
import { buildGameView, type GameView } from './view.ts';

export interface StartOptions extends Preferences {
  /** A name, or a level that is in no pack. */
  readonly level?: string | LevelRecord;
  readonly mode?: Mode;
  /** Whether the mode was typed in a command, and is not just that of a button. */
  readonly typedMode?: boolean;
  readonly rival?: ChallengeTarget;
}

export interface StartRequest extends GameRequest, Preferences {
  readonly rival?: ChallengeTarget;
  /** The game that Next or Skip was pressed on. */
  readonly follows?: string;
}

export interface StartedGame {
  readonly view: GameView;
  /** The caller's unfinished game that was shelved for it. `reference` is text that `start` accepts. */
  readonly kept?: { readonly level: LevelRecord; readonly mode: Mode; readonly reference: string };
  /** Who is playing, if the caller is only shown the shared board. */
  readonly players?: readonly string[];
  readonly isDiverted?: boolean;
  /** Whether it replaced a game with a damaged record. */
  readonly replacesDamaged?: boolean;
}

async function findLevel(
  context: Context,
  text: string | LevelRecord,
  mode: Mode | undefined,
  progress: Progress,
): Promise<LevelRecord> {
  if (typeof text !== 'string') return text;
  let saved = parseSavedGame(text);
  if (saved === undefined) {
    try {
      return context.catalogue.find(text, progress);
    } catch (refusal) {
      // An unfinished game can still be named after its level has left the catalogue.
      const games = await loadUnfinishedGames(context, mode);
      saved = games.find((game) => normalise(levelName(game)) === normalise(text))?.game;
      if (saved === undefined) throw refusal;
    }
  }
  return (await loadGame(context, saved)).setup.level;
}

async function chooseAndSeat(context: Context, request: StartRequest): Promise<StartedGame> {
  const { store, pars, catalogue, actor, origin } = context;
  const boards = await loadBoards(context);
  // Anyone who plays on the shared board may skip its level.
  const overrides = request.overrides || (boards.playsShared && boards.shared?.id === request.follows);
  const chosen = await chooseGame(context, boards, { ...request, overrides });
  const { stored, current, discard, isWatching = false, isDiverted } = chosen;
  const old = chosen.game.setup;
  const level = checkShowable(context, old.level);
  // Damage deep in the history would otherwise show only at the win, and the game could never be replaced.
  if (stored) await store.games.loadHistory(origin.scope, stored.id);
  const joinsOthers = stored === boards.shared && boards.others.length > 0;
  const keepsLanguage = joinsOthers && (old.opener ?? old.starter) !== actor.user;
  const setup = {
    ...old,
    ...(!keepsLanguage && {
      opener: old.starter === actor.user ? undefined : actor.user,
      locale: actor.locale,
    }),
    intro: old.intro || request.progress.size === 0,
    theme: request.theme ?? old.theme,
    rival: request.rival ?? old.rival,
    follows: request.follows ?? old.follows,
  };
  const [starLimit] = await Promise.all([
    loadStarLimit(context, setup.level.id),
    pars.load(setup.level, origin),
  ]);
  const game = { ...chosen.game, look: request.look ?? chosen.game.look, setup, starLimit };

  await indexUser(context);
  const deletesCurrent = current !== undefined && isDeletedFor(current, game);
  const seating = { game, stored, current, discard, deletesCurrent, isWatching, at: actor.at };
  checkWritten(await store.seats.seat(origin, seating));
  await prepareLevel(context, setup.level);

  const left =
    current && current.id !== game.id && !deletesCurrent && !current.state.win ? current : undefined;
  return {
    view: buildGameView(context, game, level),
    kept:
      left?.userActedAt && left.state.play.moves > 0
        ? { ...left.setup, reference: levelReference(catalogue, left.id, left.setup.level) }
        : undefined,
    players: isWatching ? boards.others : undefined,
    isDiverted,
  };
}

/** A damaged game gives up its seat, so that its channel can go on. Its record stays. */
export async function seatGame(context: Context, request: StartRequest): Promise<StartedGame> {
  try {
    return await chooseAndSeat(context, request);
  } catch (error) {
    if (!(error instanceof UnreadableGameError && error.reason === 'damaged')) throw error;
    context.onError(error);
    await context.store.seats.unseat(context.origin, error.game);
    return { ...(await seatGame(context, request)), replacesDamaged: true };
  }
}

/** For callers that are in the queue already. */
export async function startLevel(
  base: Context,
  { level: named, mode, typedMode, rival, ...preferences }: StartOptions,
): Promise<StartedGame> {
  const [context, progress] = await Promise.all([withServerPacks(base), loadProgress(base)]);
  const level = named === undefined ? undefined : await findLevel(context, named, mode, progress);
  const overrides = base.actor.isModerator && typedMode && mode === 'together';
  const started = await seatGame(context, {
    level,
    mode,
    typedMode,
    overrides,
    rival,
    ...preferences,
    progress,
  });
  await base.store.users.savePreferences(base.actor.user, preferences);
  return started;
}

const startQueued = queued(startLevel);

/** The level is generated outside the queue, since that can take seconds. */
export async function startRandom(
  context: Context,
  wanted: RandomLevelRequest,
  options: StartOptions,
): Promise<StartedGame> {
  return startQueued(context, {
    ...options,
    level: await context.randomLevels.take(wanted, context.origin.scope),
  });
}

/** With no `date` it is today's. It too may have to be generated. */
export async function startDaily(
  context: Context,
  date: string | undefined,
  options: StartOptions,
): Promise<StartedGame> {
  return startQueued(context, { ...options, level: await openDaily(context, date) });
}

export async function startChallenge(context: Context, id: string): Promise<StartedGame> {
  return startQueued(context, { ...(await loadChallenge(context, id)), mode: 'private' });
}

/** Starts or resumes a level of any kind. */
export function startGame(context: Context, options: StartOptions): Promise<StartedGame> {
  const { catalogue } = context;
  const { level } = options;
  if (typeof level === 'string' && !catalogue.hasExactName(level)) {
    const [random, day] = [parseRandomName(level), parseDailyName(level)];
    if (random) return startRandom(context, random, options);
    // `daily` may be the short form of an operator's pack.
    if (day && !catalogue.tryFind(level)) return startDaily(context, day, options);
  }
  return startQueued(context, options);
}
