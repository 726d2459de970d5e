// The rules of stars and credit. All of it is pure.

import { countPushes } from '../../engine/moves/lurd.ts';
import { isAlias } from '../../model/alias.ts';
import type { Day } from '../../model/daily.ts';
import type { Par } from '../../model/levels.ts';
import type { Credit, Measure, Solve, Totals, WinResult } from '../../model/scores.ts';
import type { ScoredSolve } from '../../store/scores/wins.ts';
import { dayAt, weekStart } from '../daily/calendar.ts';
import type { Progress } from '../levels/catalogue.ts';

/** The most stars after each kind of help. Hints that show over half of the pushes count as the solution. */
export const MAX_STARS = { hint: 2, solution: 1 } as const;

/** The most moves that still earn two or three stars. */
export const movesForStars = (stars: 2 | 3, par: Par): number =>
  Math.floor((par.moves * (stars === 3 ? 11 : 15)) / 10);

export function computeStars(moves: number, par: Par | null): number {
  return (par && ([3, 2] as const).find((stars) => moves <= movesForStars(stars, par))) || 1;
}

/** A solve belongs to whoever made four fifths of its pushes. Otherwise all who pushed share it. */
export function findSolvers({ lurd, players }: Pick<Solve, 'lurd' | 'players'>): {
  users: string[];
  shared: boolean;
} {
  const pushers = Object.entries(players)
    .filter(([, pushes]) => pushes > 0)
    .sort(([, one], [, other]) => other - one);
  const [most] = pushers;
  if (most && most[1] * 5 >= countPushes(lurd) * 4) return { users: [most[0]], shared: false };
  return { users: pushers.map(([user]) => user), shared: true };
}

/** The player whose own solve it is, if it is anyone's. */
export function findSoleSolver(line: Pick<Solve, 'lurd' | 'players'>): string | undefined {
  const { users, shared } = findSolvers(line);
  return shared ? undefined : users.find((user) => !isAlias(user));
}

export function computeCredits(solve: Solve): { credits: Credit[]; shared: boolean } {
  const { users, shared } = findSolvers(solve);
  const earned = computeStars(solve.lurd.length, solve.par);
  const limit = solve.spoiler ? MAX_STARS.solution : solve.hinted ? MAX_STARS.hint : earned;
  const stars = shared ? 1 : Math.min(earned, limit);
  return { credits: users.map((user) => ({ user, stars })), shared };
}

/** An erased player keeps their share of a solve, but earns nothing. */
export const listEarners = (solve: Solve): Credit[] =>
  computeCredits(solve).credits.filter(({ user }) => !isAlias(user));

/** A daily counts for the week of its own day, so that puzzles cannot be saved up for the next week. */
export const solveWeek = ({ daily, day, at }: Solve): Day => weekStart(daily?.day ?? day ?? dayAt(at, 'UTC'));

export function scoreSolve(solveId: string, solve: Solve, outboxId: string): ScoredSolve {
  const { level, lurd, daily } = solve;
  const common = {
    level,
    moves: lurd.length,
    solve: solveId,
    streakDay: daily?.isOnTime ? daily.day : undefined,
    lurd: findSoleSolver(solve) && lurd,
  };
  const awards = listEarners(solve).map((credit) => ({ ...credit, ...common }));
  return { solveId, solve, awards, outboxId, week: solveWeek(solve) };
}

export const countMeasures = (lurd: string): Record<Measure, number> => ({
  moves: lurd.length,
  pushes: countPushes(lurd),
});

/** Whether no solution has fewer moves. */
export const isUnbeatable = (moves: number, par: Par | null | undefined): boolean =>
  par?.proven === true && moves <= par.moves;

/** Above 0 if `own` beats `rival`: fewer moves win, and then fewer pushes. */
export const computeLead = (own: Record<Measure, number>, rival: Record<Measure, number>): number =>
  rival.moves - own.moves || rival.pushes - own.pushes;

export const toWinResult = (solve: Solve): WinResult => ({
  ...countMeasures(solve.lurd),
  stars: computeCredits(solve).credits[0]?.stars ?? 0,
  hinted: solve.hinted,
});

/** Only a player's own, unhinted solve can set a level's record. The daily has a leaderboard of its own. */
export function findRecordContender(solve: Solve): string | undefined {
  return solve.hinted || solve.daily ? undefined : findSoleSolver(solve);
}

export function sumScores(progress: Progress): Totals {
  const scores = [...progress.values()];
  return {
    levels: scores.length,
    stars: scores.reduce((sum, score) => sum + score.stars, 0),
    moves: scores.reduce((sum, score) => sum + score.moves, 0),
  };
}
