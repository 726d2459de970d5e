import { isDeepStrictEqual } from 'node:util';
import type { Outcome, RecordNews, Solve } from '../store/records.ts';
import type { CasualWin, RecordClaim, Win } from '../store/wins.ts';
import type { Context } from './context.ts';
import { dailyOf, isOnTime, judgeDailyWin, todayIn } from './daily.ts';
import { shortHash } from './pack.ts';
import { awardsFor, contenderOf, countsOf, resultOf } from './scoring.ts';
import { rateNewPars, weekOf } from './standings.ts';
import type { LevelRecord } from './types.ts';

/** The same line by the same players is one solve, however often it is won. */
async function idOf(
  { store, origin }: Context,
  { level, lurd, players, hinted, daily }: Solve,
): Promise<string> {
  const marks = [...(hinted ? ['hinted'] : []), ...(daily ? [daily.day] : [])];
  for (let id = shortHash(JSON.stringify([level, lurd, players, ...marks])); ; id = shortHash(id)) {
    // A solve keeps its id when one of its players is replaced by an alias.
    const stored = await store.scores.solve(origin.scope, id);
    if (!stored || isDeepStrictEqual(stored.players, players)) return id;
  }
}

async function claimsOf(
  { store, origin }: Context,
  solve: Solve,
): Promise<{ claims: RecordClaim[]; news: RecordNews[] }> {
  const user = contenderOf(solve);
  if (!user) return { claims: [], news: [] };
  const counts = countsOf(solve.lurd);
  const standings = await store.rankings.records(origin.scope, [solve.level], user);
  return {
    claims: standings.map(({ measure, record }) => ({
      user,
      measure,
      count: counts[measure],
      standing: record,
    })),
    news: standings
      .filter(
        ({ measure, record = Infinity, own = Infinity }) =>
          counts[measure] <= record && counts[measure] < own,
      )
      .map(({ measure, record }) => ({ measure, count: counts[measure], previous: record })),
  };
}

/** A win on a built-in level, an operator's or a daily puzzle. Of a daily, only the first counts. */
export async function rankedWinOf(
  context: Context,
  record: LevelRecord,
  bare: Solve,
): Promise<{ win: Win | CasualWin; outcome: Partial<Outcome> }> {
  const { store, actor, origin } = context;
  // Earlier solves get their due first, so that a week is credited only with what it gained.
  const [{ today }] = await Promise.all([todayIn(context), rateNewPars(context)]);
  const source = dailyOf(record);
  const solve = {
    ...bare,
    day: today,
    daily: source && { day: source.day, isOnTime: isOnTime(source, today) },
  };
  const solveId = await idOf(context, solve);
  const result = { ...resultOf(solve), solve: solveId };
  const daily = source && (await judgeDailyWin(context, source, result, today));
  if (daily && !daily.isFirst)
    return { win: { isCasual: true, solve, credits: [] }, outcome: { daily, hasNext: false } };

  const { claims, news } = await claimsOf(context, solve);
  await store.outbox.announce(origin.scope, actor.request, actor.at);
  return {
    win: {
      parcel: actor.request,
      awards: awardsFor(solveId, solve),
      solveId,
      solve,
      week: weekOf(solve),
      rows: record.rows,
      claims,
      daily: source && daily?.first && { user: actor.user, day: source.day, win: daily.first },
    },
    // Alone in a direct message, there is nobody to take a record from.
    outcome: daily ? { daily, hasNext: false } : { records: actor.server === undefined ? [] : news },
  };
}
