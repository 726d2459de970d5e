import { LRUCache } from 'lru-cache';
import { createDeadEndFinder } from '../../engine/dead-end.ts';
import { findLegalRuns } from '../../engine/paths.ts';
import { countPlacedBoxes } from '../../engine/rules.ts';
import { findAllGoalRoutes } from '../../engine/solver/reach/goal-routes.ts';
import type { DeadEnd, GoalRoute, LegalRun, Level, PlayState } from '../../engine/types.ts';
import type { DailyWin, Day } from '../../model/daily.ts';
import type { ServerEvent } from '../../model/events.ts';
import type { BoardMessage, Game, Hint } from '../../model/games.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { ChallengeTarget, WinOutcome } from '../../model/scores.ts';
import type { BoardStyle, Mode } from '../../model/settings.ts';
import type { Context } from '../context.ts';
import { dayAt } from '../daily/calendar.ts';
import { isMadeInEvent } from '../events/scoring.ts';
import { dailySource, isPastRace, levelKind, raceSource } from '../levels/level-kinds.ts';

/** About 1,200 levels of 10×10. */
const CACHED_SQUARES = 120_000;

/** All that is needed to draw a game. */
export interface GameView {
  readonly id: string;
  readonly revision: number;
  readonly mode: Mode;
  readonly starter: string;
  readonly look: BoardStyle;
  readonly isZoomed: boolean;
  readonly theme: string | undefined;
  readonly locale: string | undefined;
  readonly intro: boolean;
  readonly rival: ChallengeTarget | undefined;
  readonly record: LevelRecord;
  readonly level: Level;
  readonly play: PlayState;
  /** The steps of the last action, as LURD. */
  readonly lastSteps: string;
  readonly legalPushes: readonly LegalRun[];
  /** Absent on a board where finding them all would take too long. */
  readonly goalRoutes: readonly GoalRoute[] | undefined;
  readonly placed: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly win: WinOutcome | undefined;
  /** The player's first win of this daily puzzle, in this game or an earlier one. */
  readonly dailyWin: DailyWin | undefined;
  /** The server's date, on a daily puzzle. */
  readonly today: Day | undefined;
  /** The running event that the level is in. `hasOldMoves` says that a win from here would not count for it. */
  readonly event: (ServerEvent & { readonly hasOldMoves: boolean }) | undefined;
  /** Whether it is a race's board, and the race's time is not up. */
  readonly isRacing: boolean;
  /** Whether Next or Skip has a level to open. */
  readonly hasNext: boolean;
  /** Whether the level is proven to have no solution. Its dead ends are then not pointed out. */
  readonly isUnsolvable: boolean;
  readonly deadEnd: DeadEnd | undefined;
  readonly hint: Hint | undefined;
  /** Whether a hint made the last action. */
  readonly wasHinted: boolean;
  /** Who has just restarted the shared board. */
  readonly restartedBy: string | undefined;
  /** The most stars that the caller can earn here. */
  readonly starLimit: number;
  readonly message: BoardMessage | undefined;
}

/** Whether it is a daily puzzle whose day has not ended, and whose solutions are so held back. */
export const isTodaysDaily = ({ record, today }: GameView): boolean =>
  today !== undefined && (dailySource(record)?.day ?? '') >= today;

/** Whether it is a win that the channel sees, with Beat this under it. */
export const isOpenChallenge = ({ win, mode }: GameView): boolean =>
  win?.challenge !== undefined && mode !== 'private';

/** Setting one up costs more than using it. */
const deadEndFinders = new LRUCache<Level, ReturnType<typeof createDeadEndFinder>>({
  maxSize: CACHED_SQUARES,
  sizeCalculation: (_, { tiles }) => tiles.length,
  memoMethod: createDeadEndFinder,
});

export function buildGameView({ catalogue, actor }: Context, game: Game, level: Level): GameView {
  const { mode, starter, opener = starter, theme, locale, intro, rival, level: record } = game.setup;
  const { revision, play, win } = game.state;
  const { event } = game;
  const last = game.lastDone?.action;
  const daily = dailySource(record);
  const findDeadEnd = deadEndFinders.memo(level);
  const deadEnd = findDeadEnd(play);
  const isUnsolvable =
    catalogue.solutions.isUnsolvable(record) ||
    game.hint?.kind === 'unsolvable' ||
    Boolean(deadEnd && findDeadEnd(level.start));
  const legalPushes = win ? [] : findLegalRuns(level, play);
  return {
    id: game.id,
    revision,
    mode,
    starter,
    look: game.look,
    isZoomed: game.isZoomed ?? false,
    theme,
    locale: mode === 'together' && opener !== actor.user ? locale : actor.locale,
    intro,
    rival,
    record: catalogue.withCurrentPar(record),
    level,
    play,
    lastSteps: last?.kind === 'steps' ? last.lurd : '',
    legalPushes,
    goalRoutes: findAllGoalRoutes(level, play, legalPushes),
    placed: countPlacedBoxes(level, play),
    canUndo: game.lastDone !== undefined,
    canRedo: game.lastUndone !== undefined,
    win,
    dailyWin: game.state.dailyWin ?? daily?.first,
    today: daily && dayAt(actor.at, daily.zone ?? 'UTC'),
    event: event && { ...event, hasOldMoves: !isMadeInEvent(game) },
    isRacing: raceSource(record) !== undefined && !isPastRace(record, actor.at),
    hasNext:
      win?.hasNext ??
      (event
        ? event.levels > 1
        : levelKind(record).next === 'random' || catalogue.after(record) !== undefined),
    isUnsolvable,
    deadEnd: isUnsolvable ? undefined : deadEnd,
    hint: event ? undefined : game.hint,
    wasHinted: game.lastDone?.byHint === true,
    restartedBy: mode === 'together' && last?.kind === 'restart' ? game.lastDone?.user : undefined,
    starLimit: game.starLimit ?? 3,
    message: game.message,
  };
}
