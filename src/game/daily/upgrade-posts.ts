// The upgrade to format 6, which turns each server's `daily-post` into records of `posts`. It is safe to repeat.

import type { PostProblem, PostRecord } from '../../model/posts.ts';
import type { ParsedKey } from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';
import { upgradeEachKey } from '../../store/upgrade/each-key.ts';
import { dayAt } from './calendar.ts';
import { dailyPostName } from './posts.ts';

async function upgradePost(
  { db, posts, servers }: Store,
  { key, scope }: ParsedKey,
  now: number,
): Promise<void> {
  if (key !== db.keys.named(scope, 'daily-post')) return;
  const [old, { zone, dailyChannel }] = await Promise.all([db.loadHash(key), servers.loadSettings(scope)]);
  const add = (day: string, channel: string, record: Partial<PostRecord>): Promise<boolean> =>
    posts.replace(scope, dailyPostName(day, channel), undefined, { channel, firstTriedAt: now, ...record });

  const [begunDay, begunIn] = old.begun?.split(' ') ?? [];
  if (old.day && old.channel) await add(old.day, old.channel, { isPosted: true });
  if (begunDay && begunIn)
    await add(begunDay, begunIn, { claimedAt: Number(old['begun-at']), mayExist: true });
  if (old.problem && dailyChannel)
    await add(dayAt(now, zone), dailyChannel.id, { problem: old.problem as PostProblem });
  await db.write('DEL', key);
}

export const upgradeDailyPosts = (store: Store, now: number): Promise<void> =>
  upgradeEachKey(store.db, (parsed) => upgradePost(store, parsed, now));
