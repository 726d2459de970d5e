import { countPushes } from '../engine/moves/lurd.ts';
import type { Award, Credit, HistoryEntry, Measure, Result, Solve } from '../store/records.ts';
import { isFormer } from './former-players.ts';
import type { Par } from './types.ts';

const MAX_HINTED_STARS = 2;

export function starsFor(moves: number, par: Par | null): number {
  if (!par) return 1;
  if (moves * 10 <= par.moves * 11) return 3;
  return moves * 2 <= par.moves * 3 ? 2 : 1;
}

export function sinceRestart(history: readonly HistoryEntry[]): HistoryEntry[] {
  return history.slice(history.findLastIndex((entry) => entry.action.kind === 'restart') + 1);
}

/** The steps since the last restart, and how many of their pushes each player made. */
export function standingLine(history: readonly HistoryEntry[]): Pick<Solve, 'lurd' | 'players'> {
  const players: Record<string, number> = {};
  let lurd = '';
  for (const { user, action } of sinceRestart(history)) {
    if (action.kind !== 'steps') continue;
    lurd += action.lurd;
    players[user] = (players[user] ?? 0) + countPushes(action.lurd);
  }
  return { lurd, players };
}

/** A solve belongs to whoever made four fifths of its pushes. Otherwise all who pushed share it. */
export function creditedWith({ lurd, players }: Pick<Solve, 'lurd' | 'players'>): {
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

export function creditsFor(solve: Solve): { credits: Credit[]; shared: boolean } {
  const { users, shared } = creditedWith(solve);
  const earned = starsFor(solve.lurd.length, solve.par);
  const stars = shared ? 1 : Math.min(earned, solve.hinted ? MAX_HINTED_STARS : earned);
  return { credits: users.map((user) => ({ user, stars })), shared };
}

/** A former player's share of a solve stands, and earns nothing. */
export const earnersOf = (solve: Solve): Credit[] =>
  creditsFor(solve).credits.filter(({ user }) => !isFormer(user));

export function awardsFor(solveId: string, solve: Solve): Award[] {
  const { level, lurd, daily } = solve;
  const streakDay = daily?.isOnTime ? daily.day : undefined;
  return earnersOf(solve).map((credit) => ({
    ...credit,
    level,
    moves: lurd.length,
    solve: solveId,
    streakDay,
  }));
}

export const countsOf = (lurd: string): Record<Measure, number> => ({
  moves: lurd.length,
  pushes: countPushes(lurd),
});

export const resultOf = (solve: Solve): Result => ({
  ...countsOf(solve.lurd),
  stars: creditsFor(solve).credits[0]?.stars ?? 0,
  hinted: solve.hinted,
});

/** Only a player's own, unhinted solve can take a level's record. The daily has a board of its own. */
export function contenderOf(solve: Solve): string | undefined {
  return solve.hinted || solve.daily || creditedWith(solve).shared ? undefined : earnersOf(solve)[0]?.user;
}
