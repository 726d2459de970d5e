// Posts each day's puzzle to the channel that a server has picked, once.
import { ownerOfScope, type Scope } from '../store/keys.ts';
import { CLAIM_MS } from '../store/post-store.ts';
import type { Page } from '../store/ranking-store.ts';
import type { DailyChannel, DailyWin, Day, PostProblem } from '../store/records.ts';
import { addDays, dayAt, endOf, streakOf } from './calendar.ts';
import type { Services } from './context.ts';
import { levelOn } from './daily.ts';
import type { Roster } from './retention.ts';
import type { LevelRecord } from './types.ts';

const RESULTS_SHOWN = 5;
const POSTS_AT_ONCE = 8;
/** Discord bans an address that is refused too often. */
const RETRY_REFUSED_MS = 60 * 60_000;

export interface DailyPost {
  readonly channel: DailyChannel;
  readonly day: Day;
  readonly record: LevelRecord;
  readonly endsAt: number;
  readonly yesterday: Page<DailyWin>;
  readonly streak: number;
  /** Whether an earlier try broke off, and may have been posted all the same. */
  readonly mayExist: boolean;
}

/** Gives the problem if Discord refused the post, and rejects if what became of it is unknown. */
export type Poster = (post: DailyPost) => Promise<PostProblem | undefined>;

/** Makes today's post unless it has been made, and notes when to look again. */
export async function postIfDue(
  services: Services,
  scope: Scope,
  now: number,
  poster: Poster,
): Promise<void> {
  const { posts, servers, retention, rankings, dailies } = services.store;
  const { zone, dailyChannel: channel } = await servers.settings(scope);
  if (!channel) return posts.unschedule(scope);
  const day = dayAt(now, zone);
  const endsAt = endOf(day, zone);
  if ((await retention.tenureOf(scope)) === 'removed') return posts.schedule(scope, now + RETRY_REFUSED_MS);

  const [record, yesterday, days] = await Promise.all([
    levelOn(services, day),
    rankings.daily(scope, addDays(day, -1), { page: 1, size: RESULTS_SHOWN, viewer: '' }),
    dailies.daysIn(scope),
  ]);
  const claim = await posts.claim(scope, day, channel.id, now);
  if (claim === 'busy') return;
  let problem: PostProblem | undefined;
  if (claim !== 'done') {
    await posts.schedule(scope, now + CLAIM_MS);
    const streak = streakOf(days, day).current;
    problem = await poster({ channel, day, record, endsAt, yesterday, streak, mayExist: claim === 'unsure' });
    await posts.end(scope, day, channel.id, problem);
  }
  await posts.schedule(scope, problem ? Math.min(endsAt, now + RETRY_REFUSED_MS) : endsAt);
}

export interface PostRound {
  readonly now: () => number;
  readonly poster: Poster;
  /** Each process posts to the servers of its own shards. */
  readonly roster: Roster;
  readonly signal: AbortSignal;
}

/** One server's failure holds up no other. After downtime, only the present day is posted. */
export async function postAllDue(
  services: Services,
  { now, poster, roster, signal }: PostRound,
): Promise<void> {
  const due = (await services.store.posts.due(now())).filter((scope) => roster.covers(ownerOfScope(scope)));
  const work = async (): Promise<void> => {
    for (let scope = due.pop(); scope && !signal.aborted; scope = due.pop())
      await postIfDue(services, scope, now(), poster).catch(services.supply.reportFault);
  };
  await Promise.all(Array.from({ length: POSTS_AT_ONCE }, work));
}
