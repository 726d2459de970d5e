import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Request } from '../routing/request.ts';
import type { Subcommand } from '../slash/subcommand.ts';
import { confirmation, type Message, type MessageFile } from '../ui/message.ts';

const FILE = 'sokoban-data.json';

async function fileOf(contents: object, maxBytes: number): Promise<MessageFile | undefined> {
  const json = Buffer.from(`${JSON.stringify(contents, undefined, 1)}\n`);
  if (json.length <= maxBytes) return { name: FILE, attachment: json };
  const packed = await promisify(gzip)(json);
  return packed.length <= maxBytes ? { name: `${FILE}.gz`, attachment: packed } : undefined;
}

/** The file stays on the message, for whoever confirmed before saving it. */
export async function forgottenMessage({ sokoban, actor, text }: Request): Promise<Message> {
  await sokoban.lobby.forget(actor);
  return { content: text.forget.done, keepsFiles: true };
}

export const forget: Subcommand = {
  name: 'forget',
  async run({ sokoban, actor, text, canAttach, maxFileBytes }) {
    const { contents, servers, madePacks } = await sokoban.lobby.ownData(actor);
    const file = canAttach ? await fileOf(contents, maxFileBytes) : undefined;
    const words = text.forget;
    const lines = [
      file ? words.attached : canAttach ? words.tooLarge : words.cannotAttach,
      words.ask(servers),
      ...(madePacks > 0 ? [words.madePacks(madePacks)] : []),
      `-# ${words.whatStays}`,
    ];
    return {
      content: lines.join('\n'),
      files: file ? [file] : [],
      rows: confirmation({ kind: 'forget', askedAt: actor.at }, words.erase, text),
      isPrivate: true,
    };
  },
};
