// The first step of a win: read all that `decideWin` needs. It takes two round trips: one for the game's
// history and the level's facts, and one for the facts of the line that won.

import { toDirections } from '../../engine/moves/lurd.ts';
import { replaySolution } from '../../engine/play.ts';
import type { Game, HistoryEntry } from '../../model/games.ts';
import type { LevelRecord, Par } from '../../model/levels.ts';
import type { Race } from '../../model/races.ts';
import type { Solve } from '../../model/scores.ts';
import type { Actor, Context } from '../context.ts';
import { loadToday } from '../daily/puzzles.ts';
import { type DailyFacts, isOnTime, loadDailyFacts } from '../daily/scoring.ts';
import type { EventFacts } from '../events/scoring.ts';
import type { Catalogue, Progress } from '../levels/catalogue.ts';
import { dailySource, levelKind, raceSource, serverPackId } from '../levels/level-kinds.ts';
import { parseStoredLevel } from '../levels/stored-levels.ts';
import { loadProgress, withServerPacks } from '../packs/server-levels.ts';
import { currentLine, sinceRestart } from '../play/history.ts';
import { loadHistory } from '../play/load.ts';
import { type LineFacts, loadLineFacts } from './line-facts.ts';
import { rateUnratedSolves } from './rating.ts';

export interface WinFacts extends LineFacts {
  readonly actor: Actor;
  readonly game: Game;
  readonly solve: Solve;
  readonly daily?: DailyFacts;
  readonly event?: EventFacts;
  readonly race?: Race;
  readonly isLastOfChapter?: boolean;
  /** Whether the caller has yet to solve today's puzzle here, and this is not it. */
  readonly isDailyUnsolved: boolean;
  readonly isPackGone: boolean;
  /** For a level of a server's pack. */
  readonly pack?: { readonly isUndecided: boolean; readonly hasNext: boolean };
}

/** Whether the level is the only one of its chapter that the caller has not solved. */
function isLastOfChapter(catalogue: Catalogue, record: LevelRecord, progress: Progress): boolean {
  const unsolved = catalogue
    .packLevels(record.pack)
    .filter(({ id, chapter }) => chapter === record.chapter && !progress.has(id));
  return unsolved.length === 1 && unsolved[0]?.id === record.id;
}

async function loadLevelFacts(
  base: Context,
  record: LevelRecord,
): Promise<Pick<WinFacts, 'pack' | 'isLastOfChapter' | 'isPackGone'>> {
  const packId = serverPackId(record);
  const [{ catalogue }, level, progress] = await Promise.all([
    packId ? withServerPacks(base) : base,
    packId ? base.serverPacks.findLevel(base.origin.scope, packId, record.id) : undefined,
    // The win is stored and shown even if the progress cannot be read.
    record.chapter === undefined ? undefined : loadProgress(base).catch(() => undefined),
  ]);
  return {
    pack: packId
      ? {
          isUndecided: !!level && level.solution === undefined,
          hasNext: catalogue.after(record) !== undefined,
        }
      : undefined,
    isPackGone: packId ? !level : catalogue.isPackGone(record),
    isLastOfChapter: progress && isLastOfChapter(catalogue, record, progress),
  };
}

async function loadPar(context: Context, record: LevelRecord): Promise<Par | null> {
  const par = await context.pars.load(record, context.origin);
  // Earlier solves are rated first, or their stars would be counted as gained in this week.
  if (levelKind(record).isRanked) await rateUnratedSolves(context);
  return par ?? null;
}

/** The whole line is replayed, so that no score depends on a counter alone. */
async function loadWinningHistory(
  context: Context,
  game: Game,
  added: HistoryEntry | undefined,
): Promise<HistoryEntry[]> {
  const before = await loadHistory(context, game);
  // Undo can win too, when it takes back the restart of a won game.
  const history = added ? [...before, added] : before.slice(0, -1);
  const { lurd } = currentLine(history);
  if (replaySolution(parseStoredLevel(game.setup.level), toDirections(lurd)) !== lurd)
    throw new Error(`The history of game ${game.id} does not lead to its win`);
  return history;
}

/** Whether the game is won with no undo or restart. Each revision has then added one action to the winning line. */
const isFlawless = ({ state }: Game, history: readonly HistoryEntry[]): boolean =>
  sinceRestart(history).length === state.revision + 1;

async function loadSolveFacts(
  context: Context,
  game: Game,
  added: HistoryEntry | undefined,
  wonAt: number | undefined,
): Promise<LineFacts & Pick<WinFacts, 'daily' | 'event' | 'race' | 'isDailyUnsolved'>> {
  const { store, origin } = context;
  const { event, setup } = game;
  const [source, inRace] = [dailySource(setup.level), raceSource(setup.level)];
  const [history, { today }] = await Promise.all([
    loadWinningHistory(context, game, added),
    loadToday(context),
  ]);
  const dates = { day: today, daily: source && { day: source.day, isOnTime: isOnTime(source, today) } };
  const [line, daily, isDailySolved, solves, race] = await Promise.all([
    loadLineFacts(context, game, history, dates, wonAt),
    source && loadDailyFacts(context, source, today, { id: game.id, isFlawless: isFlawless(game, history) }),
    source?.day === today || store.dailies.loadFirstWin(origin, today),
    event && store.events.loadSolves(origin.scope, event.id, origin.user),
    inRace && store.races.load(origin.scope, inRace.race),
  ]);
  return {
    ...line,
    daily,
    race,
    event: event && solves && { event, solves, lastAction: history.at(-1) },
    isDailyUnsolved: !isDailySolved,
  };
}

/** `added` is the action that wins, and `wonAt` is when the same moves won before. */
export async function loadWinFacts(
  context: Context,
  game: Game,
  added: HistoryEntry | undefined,
  wonAt: number | undefined,
): Promise<WinFacts> {
  const record = game.setup.level;
  const [facts, par, levelFacts] = await Promise.all([
    loadSolveFacts(context, game, added, wonAt),
    loadPar(context, record),
    loadLevelFacts(context, record),
  ]);
  return { ...levelFacts, ...facts, actor: context.actor, game, solve: { ...facts.solve, par } };
}
