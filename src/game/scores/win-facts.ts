// The first step of a win: read all that `decideWin` needs.

import { isDeepStrictEqual } from 'node:util';
import { countPushes, toDirections } from '../../engine/moves/lurd.ts';
import { replaySolution } from '../../engine/play.ts';
import { isAlias } from '../../model/alias.ts';
import type { Game, HistoryEntry } from '../../model/games.ts';
import type { LevelRecord, Par } from '../../model/levels.ts';
import type { Solve } from '../../model/scores.ts';
import type { RecordStanding } from '../../store/scores/ranking-store.ts';
import type { Actor, Context } from '../context.ts';
import { loadToday } from '../daily/puzzles.ts';
import { type DailyFacts, isOnTime, loadDailyFacts } from '../daily/scoring.ts';
import { countShownPushes } from '../hints/shown-pushes.ts';
import { newAlias, shortHash } from '../ids.ts';
import { dailySource, levelKind, serverPackId } from '../levels/level-kinds.ts';
import { parseStoredLevel } from '../levels/stored-levels.ts';
import { loadProgress, withServerPacks } from '../packs/server-levels.ts';
import { currentLine, sinceRestart } from '../play/history.ts';
import { loadHistory } from '../play/load.ts';
import { findRecordContender, findSolvers } from './scoring.ts';

/** What a ranked win is compared with. */
export interface RankedFacts {
  readonly solveId: string;
  readonly standings: readonly RecordStanding[];
  readonly daily: DailyFacts | undefined;
}

export interface WinFacts {
  readonly actor: Actor;
  readonly game: Game;
  readonly solve: Solve;
  readonly ranked?: RankedFacts;
  readonly isLastOfChapter?: boolean;
  /** For a level of a server's pack. */
  readonly pack?: { readonly isUndecided: boolean; readonly hasNext: boolean };
}

/** Scores that a manager removed must not come back because someone else presses undo and redo. */
async function replaceClearedPlayers(
  { store, origin }: Context,
  game: Game,
  players: Solve['players'],
): Promise<Solve['players']> {
  const others = Object.keys(players).filter((user) => user !== origin.user && !isAlias(user));
  if (others.length === 0) return players;
  const cleared = await store.scoreRemoval.findCleared(origin.scope, game.id, others);
  return Object.fromEntries(
    Object.entries(players).map(([user, pushes], at) => [
      cleared.includes(user) ? newAlias(`${game.id}-${at}`) : user,
      pushes,
    ]),
  );
}

/** A solve is hinted if a hint made one of its pushes, or if a solver took a hint on this level lately. */
async function loadHelpTaken(
  { store, actor }: Context,
  { setup: { level } }: Game,
  history: readonly HistoryEntry[],
  line: Pick<Solve, 'lurd' | 'players'>,
): Promise<Pick<Solve, 'hinted' | 'spoiler'>> {
  const { users } = findSolvers(line);
  const help = await Promise.all(users.map((user) => store.users.loadHelp(user, level.id, actor.at)));
  if (help.includes('solution')) return { hinted: true, spoiler: 'solution' };
  const made = countPushes(currentLine(sinceRestart(history).filter(({ byHint }) => byHint)).lurd);
  if (made === 0 && !help.includes('hint')) return { hinted: false };

  const marks = await Promise.all(users.map((user) => store.users.loadShownPushes(user, level.id, actor.at)));
  const shown = Math.max(made, countShownPushes(parseStoredLevel(level), line.lurd, marks.flat()));
  return { hinted: true, ...(shown * 2 > countPushes(line.lurd) && { spoiler: 'hints' }) };
}

/** Whether the level is the only one of its chapter that the caller has not solved. */
async function isLastOfChapter(context: Context, record: LevelRecord): Promise<boolean> {
  if (record.chapter === undefined) return false;
  // The win is stored and shown even if the progress cannot be read.
  const progress = await loadProgress(context).catch(() => undefined);
  if (!progress) return false;
  const unsolved = context.catalogue.levels.filter(
    ({ id, pack, chapter }) => chapter === record.chapter && pack === record.pack && !progress.has(id),
  );
  return unsolved.length === 1 && unsolved[0]?.id === record.id;
}

/** The whole line is replayed, so that no score depends on a counter alone. */
async function loadSolve(
  context: Context,
  game: Game,
  added: HistoryEntry | undefined,
): Promise<Omit<Solve, 'par'>> {
  const { actor } = context;
  const { id } = game.setup.level;
  const before = await loadHistory(context, game);
  // Undo can win too, when it takes back the restart of a won game.
  const history = added ? [...before, added] : before.slice(0, -1);
  const { lurd, players: pushers } = currentLine(history);
  if (replaySolution(parseStoredLevel(game.setup.level), toDirections(lurd)) !== lurd)
    throw new Error(`The history of game ${game.id} does not lead to its win`);

  const players = await replaceClearedPlayers(context, game, pushers);
  const help = await loadHelpTaken(context, game, history, { lurd, players });
  return { level: id, lurd, players, at: actor.at, ...help };
}

/** The same line by the same players is one solve, however often it is won. */
async function findSolveId(
  { store, origin }: Context,
  { level, lurd, players, hinted, spoiler, daily }: Solve,
): Promise<string> {
  const marks = [hinted && 'hinted', daily?.day, spoiler].filter(Boolean);
  for (let id = shortHash(JSON.stringify([level, lurd, players, ...marks])); ; id = shortHash(id)) {
    // A solve keeps its id when one of its players is replaced by an alias.
    const stored = await store.scores.loadSolve(origin.scope, id);
    if (!stored || isDeepStrictEqual(stored.players, players)) return id;
  }
}

/** `added` is the action that wins. */
export async function loadWinFacts(
  context: Context,
  game: Game,
  added: HistoryEntry | undefined,
  par: Par | null,
): Promise<WinFacts> {
  const undated = { ...(await loadSolve(context, game, added)), par };
  const { store, serverPacks, actor, origin } = context;
  const record = game.setup.level;
  const packId = serverPackId(record);
  if (packId) {
    const level = await serverPacks.findLevel(origin.scope, packId, record.id);
    const withPacks = await withServerPacks(context);
    const hasNext = withPacks.catalogue.after(record) !== undefined;
    return {
      actor,
      game,
      solve: undated,
      pack: { isUndecided: !!level && level.solution === undefined, hasNext },
      isLastOfChapter: await isLastOfChapter(withPacks, record),
    };
  }
  if (!levelKind(record).isRanked) return { actor, game, solve: undated };

  const { today } = await loadToday(context);
  const source = dailySource(record);
  const solve = {
    ...undated,
    day: today,
    daily: source && { day: source.day, isOnTime: isOnTime(source, today) },
  };
  const contender = findRecordContender(solve);
  const [solveId, standings, daily, isLast] = await Promise.all([
    findSolveId(context, solve),
    contender ? store.rankings.loadStandings(origin.scope, [record.id], contender) : [],
    source && loadDailyFacts(context, source, today),
    isLastOfChapter(context, record),
  ]);
  return { actor, game, solve, ranked: { solveId, standings, daily }, isLastOfChapter: isLast };
}
