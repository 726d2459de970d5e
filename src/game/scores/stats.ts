import type { Totals } from '../../model/scores.ts';
import type { Context } from '../context.ts';
import { computeStreak, type Streak } from '../daily/calendar.ts';
import { loadToday } from '../daily/puzzles.ts';
import { CAMPAIGN } from '../levels/catalogue.ts';
import { listChapters } from '../levels/pack.ts';
import { loadNames, type Names } from '../names.ts';
import { sumScores } from './scoring.ts';

export interface Stats {
  readonly totals: Totals;
  /** Absent in a direct message. */
  readonly server?: {
    readonly rank: number | undefined;
    readonly players: number;
    readonly records: number;
    readonly racesWon: number;
  };
  /** Each with the stars on each of its levels. */
  readonly chapters: readonly { readonly name: string; readonly stars: readonly number[] }[];
  readonly streak: Streak;
  readonly names: Names;
  /** The caller's. */
  readonly theme: string | undefined;
}

/** A player sees their campaign progress and streak from everywhere. Others see only what was done here. */
export async function loadStats(context: Context, user: string): Promise<Stats> {
  const { store, catalogue, actor } = context;
  const { scope } = context.origin;
  const isOwn = user === actor.user;
  const [here, everywhere, days, { today }, { theme }, names] = await Promise.all([
    store.scores.loadScores(scope, user),
    isOwn ? store.users.loadProgress(user) : undefined,
    isOwn ? store.dailies.loadStreakDays(user) : store.dailies.loadDays(scope, user),
    loadToday(context),
    store.users.loadPreferences(actor.user),
    loadNames(context, [user]),
  ]);
  const progress = everywhere ?? here;

  const chapters = listChapters(catalogue.findPack(CAMPAIGN)).map(({ name, levels }) => ({
    name,
    stars: levels.map(({ id }) => progress.get(id)?.stars ?? 0),
  }));
  const common = { chapters, streak: computeStreak(days, today), names, theme };
  if (actor.server === undefined) return { ...common, totals: sumScores(progress) };

  const [{ players, viewer }, standings, racesWon] = await Promise.all([
    store.rankings.loadAllTime(scope, { page: 1, size: 1, viewer: user }),
    store.rankings.loadStandings(scope, [...here.keys()], user),
    store.races.countWins(scope, user),
  ]);
  const records = standings.filter(({ record, own }) => own !== undefined && own === record).length;
  return { ...common, totals: sumScores(here), server: { rank: viewer?.rank, players, records, racesWon } };
}
