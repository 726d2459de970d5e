// Turns a message into the options that discord.js sends.
import { type BaseMessageOptions, MessageFlags, MessagePayload, type MessageTarget } from 'discord.js';
import { type CommandIds, linkCommands } from '../ui/command-links.ts';
import type { AnyMessage } from '../ui/message.ts';

type SendOptions = BaseMessageOptions & { flags: number };

function toBaseOptions(plain: AnyMessage, commandIds: CommandIds): BaseMessageOptions {
  const message = linkCommands(plain, commandIds);
  const isLayout = 'blocks' in message;
  return {
    content: isLayout ? undefined : message.content,
    // They are already in the API's format. `toJSON` stops discord.js from rewriting all their keys.
    components: (isLayout ? message.blocks : (message.rows ?? [])).map((part) => ({ toJSON: () => part })),
    files: message.files ?? [],
    allowedMentions: { parse: [] },
  };
}

export const toSendOptions = (message: AnyMessage, commandIds: CommandIds): SendOptions => ({
  ...toBaseOptions(message, commandIds),
  flags:
    ('blocks' in message ? MessageFlags.IsComponentsV2 : 0) |
    (message.isPrivate ? MessageFlags.Ephemeral : 0),
});

/** `target` is the interaction or webhook that sends it. */
export function toEditPayload(
  target: MessageTarget,
  message: AnyMessage,
  commandIds: CommandIds,
): MessagePayload {
  const isLayout = 'blocks' in message;
  const payload = MessagePayload.create(target, {
    ...toBaseOptions(message, commandIds),
    ...(isLayout && { flags: MessageFlags.IsComponentsV2 }),
    // Without this list, what happens to the old attachments is unreliable. discord.js adds the new ones to it.
    attachments: (message.keptFiles ?? []).map((id) => ({ id })),
  }).resolveBody();
  // A classic message becomes a layout only if its content is set to null, which discord.js would send as ''.
  if (isLayout) payload.body = { ...payload.body, content: null };
  return payload;
}

/** For a request with the bot's own token. */
export function toRestRequest(message: AnyMessage) {
  const files = message.files ?? [];
  const parts =
    'blocks' in message
      ? { components: message.blocks, flags: MessageFlags.IsComponentsV2 }
      : { components: message.rows, content: message.content };
  const attachments = files.map(({ description }, id) => ({ id: String(id), description }));
  return {
    body: { ...parts, attachments, allowed_mentions: { parse: [] } },
    files: files.map(({ name, attachment }) => ({ name, data: attachment })),
  };
}
