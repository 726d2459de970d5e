import { type Streak, streakOf } from './calendar.ts';
import { CAMPAIGN } from './catalogue.ts';
import type { Context } from './context.ts';
import { todayIn } from './daily.ts';
import { chaptersOf } from './pack.ts';
import { rateNewPars, totalsOf } from './standings.ts';
import type { Totals } from './types.ts';

interface ChapterStars {
  readonly name: string;
  /** The stars on each of its levels. */
  readonly stars: readonly number[];
}

export interface Stats {
  readonly totals: Totals;
  /** Absent in a direct message. */
  readonly server?: { readonly rank: number | undefined; readonly players: number; readonly records: number };
  readonly chapters: readonly ChapterStars[];
  readonly streak: Streak;
  /** The caller's. */
  readonly theme: string | undefined;
}

/** Campaign progress and the streak follow a player everywhere, but others see only what was done here. */
export async function statsOf(context: Context, user: string): Promise<Stats> {
  const { store, catalogue, actor } = context;
  const { scope } = context.origin;
  const isOwn = user === actor.user;
  await rateNewPars(context);
  const [here, everywhere, days, { today }, { theme }] = await Promise.all([
    store.scores.scoresOf(scope, user),
    isOwn ? store.users.progress(user) : undefined,
    isOwn ? store.dailies.daysOf(user) : store.dailies.daysIn(scope, user),
    todayIn(context),
    store.users.taste(actor.user),
  ]);
  const progress = everywhere ?? here;

  const chapters = chaptersOf(catalogue.findPack(CAMPAIGN)).map(({ name, levels }) => ({
    name,
    stars: levels.map(({ id }) => progress.get(id)?.stars ?? 0),
  }));
  const common = { chapters, streak: streakOf(days, today), theme };
  if (actor.server === undefined) return { ...common, totals: totalsOf(progress) };

  const [{ players, viewer }, standings] = await Promise.all([
    store.rankings.allTime(scope, { page: 1, size: 1, viewer: user }),
    store.rankings.records(scope, [...here.keys()], user),
  ]);
  const records = standings.filter(({ record, own }) => own !== undefined && own === record).length;
  return { ...common, totals: totalsOf(here), server: { rank: viewer?.rank, players, records } };
}
