// What a server's managers can set. Every function checks their permission again.

import type { Day, PostProblem } from '../../model/daily.ts';
import type { ServerSettings } from '../../model/settings.ts';
import type { Context } from '../context.ts';
import { dayAt, dayEnd } from '../daily/calendar.ts';
import { type Poster, postIfDue } from '../daily/posts.ts';
import { loadToday } from '../daily/puzzles.ts';
import { parseZone } from '../daily/time-zones.ts';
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
  const [settings, problem] = await Promise.all([
    store.servers.loadSettings(origin.scope),
    store.posts.loadProblem(origin.scope),
  ]);
  const today = dayAt(actor.at, settings.zone);
  const postProblem = settings.dailyChannel ? problem : undefined;
  return { ...settings, today, endsAt: dayEnd(today, settings.zone), postProblem };
}

export async function saveServerSettings(context: Context, change: Partial<ServerSettings>): Promise<void> {
  checkManager(context);
  await indexUser(context);
  await context.store.servers.saveSettings(context.origin.scope, change);
}

/** The server's date changes at once. Returns the old date, if it was another. */
export async function setTimeZone(context: Context, text: string): Promise<Day | undefined> {
  checkManager(context);
  const { store, origin, actor } = context;
  const zone = parseZone(text);
  if (!zone) throw new Refused({ code: 'unknown-zone', text });
  const [{ today: old }, today] = [await loadToday(context), dayAt(actor.at, zone)];
  await saveServerSettings(context, { zone });
  await store.posts.schedule(origin.scope, Math.min(actor.at + ZONE_GRACE_MS, dayEnd(today, zone)));
  return old === today ? undefined : old;
}

/** Today's puzzle is posted at once, which shows whether the bot may post there. With no channel, the posts stop. */
export async function setDailyChannel(
  context: Context,
  channel: string | undefined,
  poster: Poster | undefined,
): Promise<void> {
  checkManager(context);
  const { store, origin, actor, onError } = context;
  if (channel === undefined) return saveServerSettings(context, { dailyChannel: null });
  if (!poster) throw new Refused({ code: 'not-installed' });
  await saveServerSettings(context, { dailyChannel: { id: channel, locale: actor.locale } });
  await store.posts.schedule(origin.scope, actor.at);
  // It stays due if this fails.
  await postIfDue(context, origin.scope, actor.at, poster).catch(onError);
}
