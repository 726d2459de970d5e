// Posts each day's puzzle to the channel that a server has picked, and keeps its list of solvers up to date.
import type { DailyChannel, DailyWin, Day } from '../../model/daily.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { PostRecord } from '../../model/posts.ts';
import type { RankingPage } from '../../model/scores.ts';
import type { Scope } from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';
import type { Names } from '../names.ts';
import { type Poster, postOnce, RETRY_REFUSED_MS } from '../posts/post-once.ts';
import type { Services } from '../services.ts';
import { addDays, computeStreak, dayAt, dayEnd, daysBetween } from './calendar.ts';
import { loadOrCreateDaily } from './puzzles.ts';

const YESTERDAY_SHOWN = 5;
const TODAY_SHOWN = 10;
const EDIT_EVERY_MS = 60_000;
/** A change of time zone can move the date back by two days. */
const DAYS_REMEMBERED = 2;

export interface DailyPost {
  readonly channel: DailyChannel;
  readonly day: Day;
  readonly record: LevelRecord;
  readonly endsAt: number;
  readonly today: RankingPage<DailyWin>;
  readonly yesterday: RankingPage<DailyWin>;
  /** Whether yesterday counts for the streak. It still does when its results have been removed. */
  readonly wasSolved: boolean;
  readonly names: Names;
  readonly streak: number;
}

export const dailyPostName = (day: Day, channel: string): string => `daily ${day} ${channel}`;

async function loadDailyPosts(
  store: Store,
  scope: Scope,
): Promise<{ name: string; day: Day; post: PostRecord }[]> {
  return [...(await store.posts.loadAll(scope))].flatMap(([name, post]) => {
    const [kind, day = ''] = name.split(' ');
    return kind === 'daily' ? { name, day, post } : [];
  });
}

async function loadPost(
  services: Services,
  scope: Scope,
  { channel, day, endsAt }: Pick<DailyPost, 'channel' | 'day' | 'endsAt'>,
): Promise<DailyPost> {
  const { rankings, dailies } = services.store;
  const before = addDays(day, -1);
  const [record, today, yesterday, days] = await Promise.all([
    loadOrCreateDaily(services, day),
    rankings.loadDaily(scope, day, { page: 1, size: TODAY_SHOWN, viewer: '' }),
    rankings.loadDaily(scope, before, { page: 1, size: YESTERDAY_SHOWN, viewer: '' }),
    dailies.loadDays(scope),
  ]);
  const solvers = [...today.rows, ...yesterday.rows].map(({ user }) => user);
  const names = await services.store.names.load(scope, solvers);
  const streak = computeStreak(days, day).current;
  return { channel, day, record, endsAt, today, yesterday, wasSolved: days.includes(before), names, streak };
}

/**
 * Forgets old posts, and takes back those of a day that has not begun, which a change of time zone leaves.
 * One that cannot be deleted is remembered, so that its day does not get a second.
 */
async function tidyPosts(store: Store, poster: Poster<DailyPost>, scope: Scope, today: Day): Promise<void> {
  for (const { name, day, post } of await loadDailyPosts(store, scope)) {
    const isWithdrawn = day > today && post.message && (await poster.delete(post.channel, post.message));
    if (isWithdrawn || daysBetween(day, today) > DAYS_REMEMBERED)
      await store.posts.replace(scope, name, post);
  }
}

/** Makes today's post unless it has been made, and returns when to check again. Missed days are not made up for. */
export async function postDaily(
  services: Services,
  poster: Poster<DailyPost>,
  scope: Scope,
  now: number,
): Promise<number | undefined> {
  const { store } = services;
  const { zone, dailyChannel: channel } = await store.servers.loadSettings(scope);
  if (!channel) return undefined;
  if ((await store.retention.loadInstallState(scope)) === 'removed') return now + RETRY_REFUSED_MS;

  const day = dayAt(now, zone);
  const endsAt = dayEnd(day, zone);
  const load = (): Promise<DailyPost> => loadPost(services, scope, { channel, day, endsAt });
  const post = { scope, name: dailyPostName(day, channel.id), channel: channel.id, load };
  const retryAt = await postOnce(store, poster, post, now);
  await tidyPosts(store, poster, scope, day);
  return Math.min(endsAt, retryAt ?? endsAt);
}

/** Has today's post updated, after a change to the day's results. */
export function scheduleSolvers({ schedule }: Store, scope: Scope, at: number): void {
  schedule.saveBehind({ scope, kind: 'solvers' }, at);
}

/** Edits today's posts, each at most once a minute. Returns when to try again, if it was too early for one. */
export async function updateSolvers(
  services: Services,
  poster: Poster<DailyPost>,
  scope: Scope,
  now: number,
): Promise<number | undefined> {
  const { store } = services;
  const { zone, dailyChannel: channel } = await store.servers.loadSettings(scope);
  if (!channel) return undefined;
  const today = dayAt(now, zone);
  let retryAt: number | undefined;
  for (const { name, day, post } of await loadDailyPosts(store, scope)) {
    const { message, editedAt = 0 } = post;
    if (day !== today || !message) continue;
    const claimed = { ...post, editedAt: now };
    const isEarly = Math.abs(now - editedAt) < EDIT_EVERY_MS;
    if (isEarly || !(await store.posts.replace(scope, name, post, claimed))) {
      retryAt = (isEarly ? editedAt : now) + EDIT_EVERY_MS;
      continue;
    }
    const content = await loadPost(services, scope, { channel, day, endsAt: dayEnd(day, zone) });
    if (!(await poster.edit(content, post.channel, message)))
      await store.posts.replace(scope, name, claimed, { ...claimed, message: undefined });
  }
  return retryAt;
}
