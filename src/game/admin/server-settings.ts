// What a server's managers can set. Every function checks their permission again.

import type { DailyChannel, Day } from '../../model/daily.ts';
import type { PostProblem } from '../../model/posts.ts';
import type { ServerSettings } from '../../model/settings.ts';
import type { Context } from '../context.ts';
import { dayAt, dayEnd } from '../daily/calendar.ts';
import { type DailyPost, dailyPostName, postDaily } from '../daily/posts.ts';
import { loadToday } from '../daily/puzzles.ts';
import { parseZone } from '../daily/time-zones.ts';
import { findPostProblem, type Poster } from '../posts/post-once.ts';
import { changeAndRun } from '../posts/schedule.ts';
import { indexUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';

/** A zone that was picked by mistake can be changed back before a new day's puzzle is posted for it. */
const ZONE_GRACE_MS = 10 * 60_000;

export interface SettingsOverview extends ServerSettings {
  readonly today: Day;
  readonly endsAt: number;
  readonly postProblem: PostProblem | undefined;
}

export function checkManager({ actor }: Context): void {
  if (!actor.isManager) throw new Refused({ code: 'not-manager' });
}

export async function loadSettingsOverview(context: Context): Promise<SettingsOverview> {
  checkManager(context);
  const { store, origin, actor } = context;
  const settings = await store.servers.loadSettings(origin.scope);
  const { zone, dailyChannel } = settings;
  const today = dayAt(actor.at, zone);
  const post = dailyChannel
    ? await store.posts.load(origin.scope, dailyPostName(today, dailyChannel.id))
    : undefined;
  return { ...settings, today, endsAt: dayEnd(today, zone), postProblem: findPostProblem(post) };
}

export async function saveServerSettings(context: Context, change: Partial<ServerSettings>): Promise<void> {
  checkManager(context);
  await indexUser(context);
  await context.store.servers.saveSettings(context.origin.scope, change);
}

/** Saves a change, and posts today's puzzle unless it has been posted. */
function saveAndPost(
  context: Context,
  change: Partial<ServerSettings>,
  poster: Poster<DailyPost>,
): Promise<void> {
  const {
    origin: { scope },
    actor,
  } = context;
  return changeAndRun(context, { scope, kind: 'daily' }, actor.at, {
    change: () => saveServerSettings(context, change),
    run: () => postDaily(context, poster, scope, actor.at),
  });
}

/** The server's date changes at once. Returns the old date, if it was another. */
export async function setTimeZone(
  context: Context,
  text: string,
  poster: Poster<DailyPost>,
): Promise<Day | undefined> {
  checkManager(context);
  const { store, origin, actor } = context;
  const zone = parseZone(text);
  if (!zone) throw new Refused({ code: 'unknown-zone', text });
  const [{ today: old }, today] = [await loadToday(context), dayAt(actor.at, zone)];
  if (today < old) await saveAndPost(context, { zone }, poster);
  else {
    await saveServerSettings(context, { zone });
    const at = Math.min(actor.at + ZONE_GRACE_MS, dayEnd(today, zone));
    await store.schedule.save({ scope: origin.scope, kind: 'daily' }, at);
  }
  return old === today ? undefined : old;
}

/** What is left out stays as it was. Today's puzzle is posted at once, unless that channel has it. */
export async function setDailyChannel(
  context: Context,
  change: Partial<Pick<DailyChannel, 'id' | 'role'>>,
  poster: Poster<DailyPost>,
): Promise<void> {
  checkManager(context);
  const { store, origin, actor } = context;
  const old = (await store.servers.loadSettings(origin.scope)).dailyChannel;
  const { id = old?.id, role = old?.role } = change;
  if (id === undefined) throw new Refused({ code: 'no-daily-channel' });
  if (role && role.id === actor.server) throw new Refused({ code: 'pings-everyone' });
  if (change.role && change.role.id === (await store.events.load(origin.scope))?.role)
    throw new Refused({ code: 'role-in-use' });
  await saveAndPost(context, { dailyChannel: { id, locale: actor.locale, role } }, poster);
}
