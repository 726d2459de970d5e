// The rules that compare a request with the message that it changes.
import { MessageFlags } from 'discord-api-types/v10';
import { check } from '../errors.ts';
import type { Attachment } from '../files.ts';
import { type MessageBody, type MessageParts, referencedFiles } from './message.ts';

function checkConversion(old: MessageParts, body: MessageBody, kept: readonly Attachment[]): void {
  const rule = 'an edit that turns on Components V2 must';
  check(old.content === '' || body.content === null, `${rule} set content to null`);
  check(old.embeds.length === 0 || body.embeds?.length === 0, `${rule} set embeds to []`);
  check(kept.length === 0, `${rule} replace the attachments`);
}

/** `kept` is the old attachments that the message will still have, and `added` the request's uploads. */
export function checkEdit(
  old: MessageParts,
  body: MessageBody,
  { kept, added }: Readonly<Record<'kept' | 'added', readonly Attachment[]>>,
): void {
  if ((body.flags ?? 0) & ~old.flags & MessageFlags.IsComponentsV2) checkConversion(old, body, kept);
  if (kept.length === 0) return;
  // Discord is reported to look for a component's file only among those that the same request names.
  const named = [...added, ...(body.attachments ?? [])].map(({ filename }) => filename);
  for (const name of referencedFiles({ embeds: [], components: body.components ?? [] }))
    check(named.includes(name), `attachment://${name} must be uploaded again, or listed by id and filename`);
}
