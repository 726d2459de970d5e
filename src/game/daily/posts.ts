// Posts each day's puzzle to the channel that a server has picked, once.
import type { DailyChannel, DailyWin, Day, PostProblem } from '../../model/daily.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { RankingPage } from '../../model/scores.ts';
import { CLAIM_MS } from '../../store/daily/post-store.ts';
import { type Scope, scopeOwner } from '../../store/keys.ts';
import type { Names } from '../names.ts';
import type { GuildList } from '../privacy/retention.ts';
import type { Services } from '../services.ts';
import { addDays, computeStreak, dayAt, dayEnd } from './calendar.ts';
import { loadOrCreateDaily } from './puzzles.ts';

const RESULTS_SHOWN = 5;
const POSTS_AT_ONCE = 8;
/** Discord blocks an IP address that sends too many forbidden requests. */
const RETRY_REFUSED_MS = 60 * 60_000;

export interface DailyPost {
  readonly channel: DailyChannel;
  readonly day: Day;
  readonly record: LevelRecord;
  readonly endsAt: number;
  readonly yesterday: RankingPage<DailyWin>;
  /** Of the players in `yesterday`. */
  readonly names: Names;
  readonly streak: number;
  /** Whether an earlier try was interrupted, and may have been posted all the same. */
  readonly mayExist: boolean;
}

/** Returns the problem if Discord refused the post, and rejects if it is unknown whether it was posted. */
export type Poster = (post: DailyPost) => Promise<PostProblem | undefined>;

/** Makes today's post unless it has been made, and schedules the next check. */
export async function postIfDue(
  services: Services,
  scope: Scope,
  now: number,
  poster: Poster,
): Promise<void> {
  const { posts, servers, retention, rankings, dailies } = services.store;
  const { zone, dailyChannel: channel } = await servers.loadSettings(scope);
  if (!channel) return posts.unschedule(scope);
  const day = dayAt(now, zone);
  const endsAt = dayEnd(day, zone);
  if ((await retention.loadInstallState(scope)) === 'removed')
    return posts.schedule(scope, now + RETRY_REFUSED_MS);

  const [record, yesterday, days] = await Promise.all([
    loadOrCreateDaily(services, day),
    rankings.loadDaily(scope, addDays(day, -1), { page: 1, size: RESULTS_SHOWN, viewer: '' }),
    dailies.loadDays(scope),
  ]);
  const winners = yesterday.rows.map(({ user }) => user);
  const names = await services.store.names.load(scope, winners);
  const claim = await posts.claim(scope, day, channel.id, now);
  if (claim === 'busy') return;
  let problem: PostProblem | undefined;
  if (claim !== 'done') {
    await posts.schedule(scope, now + CLAIM_MS);
    const streak = computeStreak(days, day).current;
    const mayExist = claim === 'unsure';
    problem = await poster({ channel, day, record, endsAt, yesterday, names, streak, mayExist });
    await posts.end(scope, day, channel.id, problem);
  }
  await posts.schedule(scope, problem ? Math.min(endsAt, now + RETRY_REFUSED_MS) : endsAt);
}

interface PostingOptions {
  readonly now: () => number;
  readonly poster: Poster;
  /** Each process posts to the servers of its own shards. */
  readonly guilds: GuildList;
  readonly signal: AbortSignal;
}

/** One server's failure holds up no other. After downtime, only the current day is posted. */
export async function postAllDue(
  services: Services,
  { now, poster, guilds, signal }: PostingOptions,
): Promise<void> {
  const due = (await services.store.posts.loadDue(now())).filter((scope) => guilds.covers(scopeOwner(scope)));
  const work = async (): Promise<void> => {
    for (let scope = due.pop(); scope && !signal.aborted; scope = due.pop())
      await postIfDue(services, scope, now(), poster).catch(services.onError);
  };
  await Promise.all(Array.from({ length: POSTS_AT_ONCE }, work));
}
