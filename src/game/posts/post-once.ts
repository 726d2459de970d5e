// Posts a message that answers no interaction exactly once, through crashes and with several processes.

import type { PostedMessage, PostProblem, PostRecord } from '../../model/posts.ts';
import type { Scope } from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';
import { shortHash } from '../ids.ts';

/** For this long, a post that was begun and has not ended is left to the process that began it. */
export const CLAIM_MS = 60_000;
/** Discord blocks an IP address that sends too many forbidden requests. */
export const RETRY_REFUSED_MS = 60 * 60_000;

export interface PostAttempt {
  readonly channel: string;
  /** For a few minutes, Discord answers a repeat of it with the existing message. */
  readonly nonce: string;
  /** Whether an earlier try was interrupted, and may have been posted all the same. */
  readonly mayExist: boolean;
}

/** Each method rejects if it is unknown what Discord did. */
export interface Poster<Content> {
  send(content: Content, attempt: PostAttempt): Promise<PostedMessage | { readonly problem: PostProblem }>;
  /** Replaces the text. Returns false if Discord refused. */
  edit(content: Content, channel: string, message: PostedMessage): Promise<boolean>;
  /** Returns false if the message is still there. */
  delete(channel: string, message: PostedMessage): Promise<boolean>;
}

interface Post<Content> {
  readonly scope: Scope;
  /** It is made once for each name. */
  readonly name: string;
  readonly channel: string;
  readonly load: () => Promise<Content>;
}

/** Returns when to try again, or nothing once it is posted. */
export async function postOnce<Content>(
  { posts }: Store,
  poster: Poster<Content>,
  { scope, name, channel, load }: Post<Content>,
  now: number,
): Promise<number | undefined> {
  const old = await posts.load(scope, name);
  if (old?.isPosted) return undefined;
  if (old?.claimedAt && Math.abs(now - old.claimedAt) < CLAIM_MS) return old.claimedAt + CLAIM_MS;

  const content = await load();
  const { firstTriedAt = now, mayExist = false } = old ?? {};
  const claimed = { channel, firstTriedAt, claimedAt: now, mayExist: true };
  if (!(await posts.replace(scope, name, old, claimed))) return now + CLAIM_MS;

  const nonce = shortHash(`${channel} ${name} ${firstTriedAt}`);
  const sent = await poster.send(content, { channel, nonce, mayExist });
  const outcome = 'problem' in sent ? { ...sent, mayExist } : { isPosted: true as const, message: sent };
  await posts.replace(scope, name, claimed, { channel, firstTriedAt, ...outcome });
  return 'problem' in sent ? now + RETRY_REFUSED_MS : undefined;
}

/** Why a post that has been tried is not out. */
export function findPostProblem(record: PostRecord | undefined): PostProblem | undefined {
  return !record || record.isPosted ? undefined : (record.problem ?? 'no-answer');
}
