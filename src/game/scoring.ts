import { countPushes } from '../engine/lurd.ts';
import type { Award, Credit, HistoryEntry, Solve } from '../store/records.ts';
import type { Par } from './types.ts';

const MAX_HINTED_STARS = 2;

export function starsFor(moves: number, par: Par | null): number {
  if (!par) return 1;
  if (moves * 10 <= par.moves * 11) return 3;
  return moves * 2 <= par.moves * 3 ? 2 : 1;
}

/** The steps since the last restart, and how many of their pushes each player made. */
export function standingLine(history: readonly HistoryEntry[]): Pick<Solve, 'lurd' | 'players'> {
  const players: Record<string, number> = {};
  let lurd = '';
  for (const { user, action } of history.slice(
    history.findLastIndex((entry) => entry.action.kind === 'restart') + 1,
  )) {
    if (action.kind !== 'steps') continue;
    lurd += action.lurd;
    players[user] = (players[user] ?? 0) + countPushes(action.lurd);
  }
  return { lurd, players };
}

/** A solve belongs to whoever made four fifths of its pushes. Otherwise each pusher gets one star. */
export function creditsFor({ lurd, players, par, hinted }: Solve): { credits: Credit[]; shared: boolean } {
  const pushers = Object.entries(players)
    .filter(([, pushes]) => pushes > 0)
    .sort(([, one], [, other]) => other - one);
  const [most] = pushers;
  if (most && most[1] * 5 >= countPushes(lurd) * 4) {
    const stars = Math.min(starsFor(lurd.length, par), hinted ? MAX_HINTED_STARS : Infinity);
    return { credits: [{ user: most[0], stars }], shared: false };
  }
  return { credits: pushers.map(([user]) => ({ user, stars: 1 })), shared: true };
}

export function awardsFor(solveId: string, solve: Solve): Award[] {
  const { level, lurd } = solve;
  return creditsFor(solve).credits.map((credit) => ({
    ...credit,
    level,
    moves: lurd.length,
    solve: solveId,
  }));
}
