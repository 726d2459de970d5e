import { text } from '../text.ts';
import type { Subcommand } from './subcommand.ts';

export const help: Subcommand = {
  name: 'help',
  description: text.commands.help,
  async run() {
    return { content: text.help, isPrivate: true };
  },
};
