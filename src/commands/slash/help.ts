import { THEMES } from '../../render/themes.ts';
import type { Subcommand } from './subcommand.ts';

export const help: Subcommand = {
  name: 'help',
  async run({ text }) {
    return { content: text.help(THEMES.warehouse.emoji).join('\n'), isPrivate: true };
  },
};
