// Finds the level that a start asks for, of whatever kind.

import type { LevelRecord } from '../../model/levels.ts';
import type { Challenge, ChallengeTarget } from '../../model/scores.ts';
import type { Mode, Preferences } from '../../model/settings.ts';
import type { Context } from '../context.ts';
import { dayAt } from '../daily/calendar.ts';
import { parseDailyName } from '../daily/day-names.ts';
import { loadDaily, loadToday, recordOpened } from '../daily/puzzles.ts';
import { levelName } from '../levels/catalogue.ts';
import { parseRandomName, type RandomLevelRequest } from '../levels/random-levels.ts';
import { queued } from '../request-queue.ts';
import { normalise } from '../text.ts';
import { loadGame, loadUnfinishedGames, parseSavedGame } from './load.ts';
import { makeFurtherMove } from './make-move.ts';
import { type StartedGame, seatGame } from './seat-game.ts';
import { loadStartFacts, type StartFacts } from './start-facts.ts';
import type { GameView } from './view.ts';

export interface StartOptions extends Preferences {
  /** A name, or a level that is in no pack. */
  readonly level?: string | LevelRecord;
  readonly mode?: Mode;
  /** Whether the mode was typed in a command, and is not just that of a button. */
  readonly typedMode?: boolean;
  readonly rival?: ChallengeTarget;
  /** Whether the name is from a control, and so is neither a short form nor a title. */
  readonly isExact?: boolean;
}

async function findLevel(
  context: Context,
  { catalogue, progress }: StartFacts,
  text: string | LevelRecord,
  { mode, isExact }: StartOptions = {},
): Promise<LevelRecord> {
  if (typeof text !== 'string') return text;
  let saved = parseSavedGame(text);
  if (saved === undefined) {
    try {
      return isExact ? catalogue.findExactly(text, progress) : catalogue.find(text, progress);
    } catch (refusal) {
      // An unfinished game can still be named after its level has left the catalogue.
      const games = await loadUnfinishedGames(context, mode);
      saved = games.find(({ level }) => normalise(levelName(level)) === normalise(text))?.game;
      if (saved === undefined) throw refusal;
    }
  }
  return (await loadGame(context, saved)).setup.level;
}

/** For callers that are in the queue already. */
export async function startLevel(
  context: Context,
  options: StartOptions,
  known?: StartFacts,
): Promise<StartedGame> {
  const { level: named, mode, typedMode } = options;
  const facts = known ?? (await loadStartFacts(context));
  const level = named === undefined ? undefined : await findLevel(context, facts, named, options);
  const overrides = context.actor.isModerator && typedMode && mode === 'together';
  return seatGame(context, facts, { ...options, level, mode, overrides });
}

/** `readEarly` holds facts that were read beside the level, outside the queue. They serve the first attempt. */
const startQueued = queued((context: Context, options: StartOptions, readEarly: StartFacts[] = []) =>
  startLevel(context, options, readEarly.pop()),
);

/** The level is generated outside the queue, since that can take seconds. */
export async function startRandom(
  context: Context,
  wanted: RandomLevelRequest,
  options: StartOptions,
): Promise<StartedGame> {
  const [level, facts] = await Promise.all([
    context.randomLevels.take(wanted, context.origin.scope),
    loadStartFacts(context),
  ]);
  return startQueued(context, { ...options, level }, [facts]);
}

/** With no `date` it is today's. It too may have to be generated. */
export async function startDaily(
  context: Context,
  date: string | undefined,
  options: StartOptions,
): Promise<StartedGame> {
  const facts = await loadStartFacts(context);
  const { zone } = facts.settings;
  const today = dayAt(context.actor.at, zone);
  const level = await loadDaily(context, date, { zone, today });
  const [started] = await Promise.all([
    startQueued(context, { ...options, level }, [facts]),
    level.source.day === today && recordOpened(context, today),
  ]);
  return started;
}

/** Opens a level on the caller's private board, at its start. Moves that it `keeps` stay, and others are one undo back. */
export async function startAfresh(
  context: Context,
  options: StartOptions,
  keeps = (_: GameView): boolean => false,
): Promise<StartedGame> {
  const started = await startLevel(context, { ...options, mode: 'private' });
  const { view } = started;
  if (view.play.moves === 0 || keeps(view)) return started;
  return { ...started, view: await makeFurtherMove(context, view.id, 'restart', 0) };
}

export const startChallenge = queued((context: Context, challenge: Challenge) =>
  startAfresh(context, challenge),
);

/** What a name asks for, if that is a random level or a daily puzzle. */
function parseGeneratedName(
  { catalogue }: Context,
  name: string,
  isExact = false,
): { random?: RandomLevelRequest; day?: string } {
  if (catalogue.hasExactName(name)) return {};
  const day = parseDailyName(name);
  // `daily` may be the short form of an operator's pack.
  return {
    random: parseRandomName(name),
    day: day && (isExact || !catalogue.tryFind(name)) ? day : undefined,
  };
}

/** Starts or resumes a level of any kind. */
export function startGame(context: Context, options: StartOptions): Promise<StartedGame> {
  const { random, day } =
    typeof options.level === 'string' ? parseGeneratedName(context, options.level, options.isExact) : {};
  if (random) return startRandom(context, random, options);
  return day ? startDaily(context, day, options) : startQueued(context, options);
}

/** The level that `startGame` would open. */
export async function findAnyLevel(context: Context, name: string): Promise<LevelRecord> {
  const { random, day } = parseGeneratedName(context, name);
  if (random) return context.randomLevels.take(random, context.origin.scope);
  if (day) return loadDaily(context, day, await loadToday(context));
  return findLevel(context, await loadStartFacts(context), name);
}
