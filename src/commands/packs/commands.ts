import { setTimeout as sleep } from 'node:timers/promises';
import { ApplicationCommandOptionType } from 'discord.js';
import { MAX_NAME } from '../../game/pack.ts';
import type { Subcommand } from '../slash/subcommand.ts';
import { textOption } from '../ui/options.ts';
import { localizedDescription } from '../ui/text.ts';
import { importMessage } from './import-message.ts';

/** An import that is done by then is answered with its report, and shows no progress. */
const QUICK_MS = 1000;

export const importPack: Subcommand = {
  name: 'import',
  options: [
    {
      type: ApplicationCommandOptionType.Attachment,
      name: 'file',
      ...localizedDescription('file'),
      required: true,
    },
    textOption('name', 'name', { max_length: MAX_NAME }),
  ],

  async run(request, options) {
    const { name: file, title, size, url } = options.getAttachment('file', true);
    const { ended } = await request.sokoban.workshop.import(request.actor, {
      // Discord strips a file's name down to ASCII, and then gives the whole name as its title.
      file: title ? title + (/\.\w{1,5}$/.exec(file)?.[0] ?? '') : file,
      size,
      name: options.getString('name')?.trim() || undefined,
      download: () => request.download(url),
    });
    await Promise.race([ended, sleep(QUICK_MS, undefined, { ref: false })]);
    return importMessage(request);
  },
};
