// A text names a command as `/sokoban start`, in backticks. Where its id is known, that becomes clickable.
import { ComponentType } from 'discord.js';
import { type AnyMessage, type Block, MAX_CONTENT } from './message.ts';

/** Discord's id of each top-level command, by name. */
export type CommandIds = ReadonlyMap<string, string>;

/** Text from a user never matches, because its backticks and slashes are escaped. */
const COMMAND = /`\/(([a-z-]+) [a-z-]+)`/g;

const linkText = (text: string, ids: CommandIds): string =>
  text.replace(COMMAND, (plain, path: string, name: string) =>
    ids.has(name) ? `</${path}:${ids.get(name)}>` : plain,
  );

function linkBlock(block: Block, ids: CommandIds): Block {
  if (block.type === ComponentType.TextDisplay) return { ...block, content: linkText(block.content, ids) };
  if (block.type !== ComponentType.Section) return block;
  const components = block.components.map((text) => ({ ...text, content: linkText(text.content, ids) }));
  return { ...block, components };
}

/** Links are longer than plain names, so a message that they would make too long goes without. */
export function linkCommands(message: AnyMessage, ids: CommandIds): AnyMessage {
  if ('blocks' in message) return { ...message, blocks: message.blocks.map((each) => linkBlock(each, ids)) };
  const content = linkText(message.content, ids);
  return content.length > MAX_CONTENT ? message : { ...message, content };
}
