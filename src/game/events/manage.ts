// A manager starts and ends events. Every function checks their permission again.

import type { ServerEvent, StoredEvent } from '../../model/events.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { PickedRole, PostProblem } from '../../model/posts.ts';
import { checkManager } from '../admin/server-settings.ts';
import type { Context } from '../context.ts';
import { DAY_MS } from '../daily/calendar.ts';
import { shortHash } from '../ids.ts';
import { isUndecided, serverPackId } from '../levels/level-kinds.ts';
import { withServerPacks } from '../packs/server-levels.ts';
import { findPostProblem } from '../posts/post-once.ts';
import { changeAndRun } from '../posts/schedule.ts';
import { indexUser } from '../privacy/index-user.ts';
import { AlreadyHandled, Refused } from '../refusal.ts';
import { checkWritten, retryOnConflict } from '../request-queue.ts';
import { oneLine, shorten } from '../text.ts';
import { selectRange } from './event-levels.ts';
import { advanceEvent, type EventPosters, eventPostName } from './posts.ts';

export const MAX_DAYS = 90;
export const MAX_EVENT_NAME = 50;

export interface EventRequest {
  readonly pack: string;
  readonly days: number;
  readonly name?: string;
  readonly levels?: string;
  readonly role?: PickedRole;
}

/** An event as its managers see it. */
export interface EventStatus {
  readonly event: StoredEvent;
  /** Why its announcement, or after its end its podium, is not out. */
  readonly postProblem: PostProblem | undefined;
}

export async function loadEventStatus(context: Context): Promise<EventStatus | undefined> {
  checkManager(context);
  const { store, origin } = context;
  const event = await store.events.load(origin.scope);
  const post = event && (await store.posts.load(origin.scope, eventPostName(event)));
  return event && { event, postProblem: findPostProblem(post) };
}

async function createEvent(
  context: Context,
  id: string,
  request: EventRequest,
): Promise<[ServerEvent, string[]]> {
  const { actor } = context;
  const { catalogue } = await withServerPacks(context);
  const whole = catalogue.findLevels(request.pack);
  const pack = catalogue.packOf(whole[0] as LevelRecord);
  // A chapter is a range of its pack.
  const typed =
    request.levels ?? (whole === pack.levels ? undefined : `${whole[0]?.number}-${whole.at(-1)?.number}`);
  const { levels, range } =
    typed === undefined ? { levels: whole, range: undefined } : selectRange(whole, typed);
  const playable = levels.filter((level) => !isUndecided(level) && !catalogue.solutions.isUnsolvable(level));
  const [first] = playable;
  if (!first) throw new Refused({ code: 'no-event-levels' });

  const ids = [...new Set(playable.map((level) => level.id))];
  const packId = serverPackId(first);
  const event = {
    id,
    name: shorten(oneLine(request.name ?? ''), MAX_EVENT_NAME) || undefined,
    pack: packId ? { id: packId } : { name: pack.name },
    range,
    levels: ids.length,
    endsAt: actor.at + request.days * DAY_MS,
    channel: { id: actor.channel, locale: actor.locale },
    role: request.role?.id,
  };
  return [event, ids];
}

function changeEvent(context: Context, posters: EventPosters, change: () => Promise<void>): Promise<void> {
  const {
    origin: { scope },
    actor,
  } = context;
  const run = (): Promise<number | undefined> => advanceEvent(context, posters, scope, actor.at);
  return changeAndRun(context, { scope, kind: 'event' }, actor.at, { change, run });
}

/** The new event replaces the last one's standings, so that one's podium must be out first, or have been refused. */
async function checkLastIsOver(context: Context, posters: EventPosters, id: string): Promise<void> {
  const { store, origin, actor } = context;
  const last = await store.events.load(origin.scope);
  if (!last) return;
  if (last.id === id) throw new AlreadyHandled();
  if (!last.isClosed && actor.at < last.endsAt)
    throw new Refused({ code: 'event-running', until: last.endsAt });
  await changeEvent(context, posters, async () => {});
  const podium = await store.posts.load(origin.scope, eventPostName({ ...last, isClosed: true }));
  if (!podium?.isPosted && !podium?.problem) throw new Refused({ code: 'podium-pending' });
}

/** It is announced in the caller's channel. */
export async function startEvent(
  context: Context,
  request: EventRequest,
  posters: EventPosters,
): Promise<void> {
  checkManager(context);
  const { store, origin } = context;
  const { days, role } = request;
  if (!(days >= 1 && days <= MAX_DAYS)) throw new Refused({ code: 'bad-days', most: MAX_DAYS });
  if (role?.problem) throw new Refused({ code: 'event-role', role: role.id, problem: role.problem });
  const { dailyChannel } = await store.servers.loadSettings(origin.scope);
  if (role && role.id === dailyChannel?.role?.id) throw new Refused({ code: 'role-in-use' });
  const id = shortHash(origin.request);
  await retryOnConflict(async () => {
    const [event, ids] = await createEvent(context, id, request);
    await checkLastIsOver(context, posters, id);
    await indexUser(context);
    await changeEvent(context, posters, async () =>
      checkWritten(await store.events.start(origin.scope, event, ids)),
    );
  });
}

export async function loadEventToEnd(context: Context): Promise<StoredEvent> {
  const event = (await loadEventStatus(context))?.event;
  if (!event || event.isClosed) throw new Refused({ code: 'no-running-event' });
  return event;
}

/** Ends the event that was asked about, and never one that has started since. */
export async function endEvent(context: Context, id: string, posters: EventPosters): Promise<void> {
  const { store, origin, actor } = context;
  const event = await loadEventToEnd(context);
  if (event.id !== id) throw new Refused({ code: 'event-over' });
  const endsAt = Math.min(event.endsAt, actor.at);
  await changeEvent(context, posters, () => store.events.close(origin.scope, { ...event, endsAt }));
}
