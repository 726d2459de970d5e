import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { eraseUser } from '../../game/privacy/erase.ts';
import { exportUserData } from '../../game/privacy/export.ts';
import { handleControls, type Subcommand } from '../routing/handlers.ts';
import { confirmationRow, runConfirmed } from '../ui/confirmation.ts';
import { defineControls, FIELD } from '../ui/control-id.ts';
import { joinLines } from '../ui/format.ts';
import type { MessageFile } from '../ui/message.ts';

export const privacyControls = defineControls({ forget: { askedAt: FIELD.time } });

const FILE_NAME = 'sokoban-data.json';

/** Compresses the file if it is too large, and returns nothing if it still is. */
async function createDataFile(contents: object, maxBytes: number): Promise<MessageFile | undefined> {
  const json = Buffer.from(`${JSON.stringify(contents, undefined, 1)}\n`);
  if (json.length <= maxBytes) return { name: FILE_NAME, attachment: json };
  const packed = await promisify(gzip)(json);
  return packed.length <= maxBytes ? { name: `${FILE_NAME}.gz`, attachment: packed } : undefined;
}

export const forget: Subcommand = {
  name: 'forget',
  async run(request) {
    const { actor, text, canAttach, maxFileBytes } = request;
    const { contents, servers, madePacks } = await exportUserData(request);
    const file = canAttach ? await createDataFile(contents, maxFileBytes) : undefined;
    const words = text.forget;
    return {
      content: joinLines(
        `**${words.ask}**`,
        words.warning(servers),
        madePacks > 0 && words.madePacks(madePacks),
        `-# ${words.whatStays}`,
        file ? words.attached : canAttach ? words.tooLarge : words.cannotAttach,
      ),
      files: file ? [file] : [],
      rows: [confirmationRow(privacyControls.forget.id({ askedAt: actor.at }), words.erase, text)],
      isPrivate: true,
    };
  },
};

export const handlers = handleControls(privacyControls, {
  forget: (event, { askedAt }) =>
    runConfirmed(event, askedAt, async (request) => {
      await eraseUser(request, request.actor.user);
      // The file stays on the message, in case the user confirmed before saving it.
      return { content: request.text.forget.done, keptFiles: event.files };
    }),
});
