import type { LevelRecord } from '../../model/levels.ts';
import type { ChallengeTarget } from '../../model/scores.ts';
import type { Mode, Preferences } from '../../model/settings.ts';
import { UnreadableGameError } from '../../store/errors.ts';
import { checkWritten, queued } from '../channel-queue.ts';
import type { Context } from '../context.ts';
import { parseDailyName } from '../daily/day-names.ts';
import { openDaily } from '../daily/puzzles.ts';
import { levelName, type Progress } from '../levels/catalogue.ts';
import { levelKind, serverPackId } from '../levels/level-kinds.ts';
import { parseRandomName, type RandomLevelRequest } from '../levels/random-levels.ts';
import { loadProgress, prepareLevel, withServerPacks } from '../packs/server-levels.ts';
import { indexUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { loadChallenge } from '../scores/challenges.ts';
import { normalise } from '../text.ts';
import { type Press, viewUnchanged } from './actions.ts';
import { chooseGame, isDeletedFor, type LevelTarget, type StartRequest, toTarget } from './choose-game.ts';
import { checkMayPlay, checkShowable, loadGame, loadUnfinishedGames, parseSavedGame } from './load.ts';
import { buildGameView, type GameView } from './view.ts';

export interface StartOptions extends Preferences {
  /** A name, or a level that is in no pack. */
  readonly level?: string | LevelRecord;
  readonly mode?: Mode;
  readonly rival?: ChallengeTarget;
}

export interface StartedGame {
  readonly view: GameView;
  /** The unfinished game that was shelved for it. */
  readonly kept?: { readonly level: LevelRecord; readonly mode: Mode };
  /** Whether it replaced a game with a damaged record. */
  readonly replacesDamaged?: boolean;
}

async function findTarget(
  context: Context,
  text: string | LevelRecord,
  mode: Mode,
  progress: Progress,
): Promise<LevelTarget> {
  if (typeof text !== 'string') return toTarget(context, text);
  let saved = parseSavedGame(text);
  if (saved === undefined) {
    try {
      return toTarget(context, context.catalogue.find(text, progress));
    } catch (refusal) {
      // An unfinished game can still be named after its level has left the catalogue.
      const games = await loadUnfinishedGames(context, mode);
      saved = games.find((game) => normalise(levelName(game)) === normalise(text))?.game;
      if (saved === undefined) throw refusal;
    }
  }
  return toTarget(context, (await loadGame(context, saved)).setup.level, saved);
}

async function chooseAndSeat(context: Context, request: StartRequest): Promise<StartedGame> {
  const { store, pars, actor, origin } = context;
  const { game: chosen, current, isNew = false, discard } = await chooseGame(context, request);
  const level = checkShowable(context, chosen.setup.level);
  // Damage deep in the history would otherwise show only at the win, and the game could never be replaced.
  if (!isNew) await store.games.loadHistory(origin.scope, chosen.id);
  const setup = {
    ...chosen.setup,
    intro: chosen.setup.intro || request.progress.size === 0,
    theme: request.theme ?? chosen.setup.theme,
    rival: request.rival ?? chosen.setup.rival,
    locale: chosen.setup.starter === actor.user ? actor.locale : chosen.setup.locale,
  };
  const game = { ...chosen, look: request.look ?? chosen.look, setup };

  await pars.load(setup.level, origin);
  await indexUser(context);
  const deletesCurrent = current !== undefined && isDeletedFor(current, game);
  checkWritten(
    await store.games.seat(origin, { game, isNew, current, discard, deletesCurrent, at: actor.at }),
  );
  await prepareLevel(context, setup.level);

  const shelvesMoves =
    current &&
    !deletesCurrent &&
    current.id !== game.id &&
    !current.state.win &&
    current.state.play.moves > 0;
  return { view: buildGameView(context, game, level), kept: shelvesMoves ? current.setup : undefined };
}

/** A damaged game gives up its seat, so that its channel can go on. Its record stays. */
async function seatGame(context: Context, request: StartRequest): Promise<StartedGame> {
  try {
    return await chooseAndSeat(context, request);
  } catch (error) {
    if (!(error instanceof UnreadableGameError && error.reason === 'damaged')) throw error;
    context.onError(error);
    await context.store.games.unseat(context.origin, error.game);
    return { ...(await seatGame(context, request)), replacesDamaged: true };
  }
}

/** For callers that are in the queue already. */
export async function startLevel(
  base: Context,
  { level, mode, rival, ...preferences }: StartOptions,
): Promise<StartedGame> {
  const [context, progress] = await Promise.all([withServerPacks(base), loadProgress(base)]);
  const target =
    level === undefined ? undefined : await findTarget(context, level, mode ?? 'together', progress);
  const started = await seatGame(context, {
    target,
    mode: target && levelKind(target.record).isPrivate ? 'private' : mode,
    rival,
    ...preferences,
    progress,
    isExplicit: target !== undefined || mode !== undefined,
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

/** After a random level it returns what to generate, and is then called again with that level. */
const tryStartNext = queued(
  async (base: Context, press: Press, generated?: LevelRecord): Promise<StartedGame | RandomLevelRequest> => {
    const game = await loadGame(base, press.game);
    const { level, mode, theme } = game.setup;
    const context = serverPackId(level) ? await withServerPacks(base) : base;
    if (press.revision !== game.state.revision) return { view: viewUnchanged(context, game) };

    checkMayPlay(context, game);
    if (level.source?.kind === 'random' && !generated) return { difficulty: level.source.difficulty };
    const record = generated ?? context.catalogue.after(level);
    if (!record) throw new Refused({ code: 'no-next-level' });
    const [target, progress] = [toTarget(context, record, game.id), await loadProgress(context)];
    return seatGame(context, { target, mode, look: game.look, theme, progress, isExplicit: false });
  },
);

/** Next on a won board. It still works after another game has taken the seat. */
export async function startNext(
  context: Context,
  press: Press,
  generated?: LevelRecord,
): Promise<StartedGame> {
  const next = await tryStartNext(context, press, generated);
  return 'view' in next
    ? next
    : startNext(context, press, await context.randomLevels.take(next, context.origin.scope));
}
