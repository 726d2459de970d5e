// Turns a message into the options that discord.js sends.
import { type BaseMessageOptions, MessageFlags } from 'discord.js';
import { type CommandIds, linkCommands } from '../ui/command-links.ts';
import type { AnyMessage } from '../ui/message.ts';

type SendOptions = BaseMessageOptions & { flags: number };
type EditOptions = Omit<BaseMessageOptions, 'content'> & {
  content?: string | null;
  flags?: number;
  attachments?: [];
};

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

export const toEditOptions = (message: AnyMessage, commandIds: CommandIds): EditOptions => ({
  ...toBaseOptions(message, commandIds),
  // A classic message becomes a layout only if the edit also clears its content.
  ...('blocks' in message && { content: null, flags: MessageFlags.IsComponentsV2 }),
  // An edit keeps the old attachments unless it lists them. discord.js adds the new ones to this list.
  ...(message.keepsFiles ? { files: undefined } : { attachments: [] }),
});
