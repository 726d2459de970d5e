import { boardMessage } from '../board/board-message.ts';
import { text } from '../text.ts';
import type { Subcommand } from './subcommand.ts';

export const hint: Subcommand = {
  name: 'hint',
  description: text.commands.hint,
  async run({ sokoban, actor, canAttach }) {
    return boardMessage({ view: await sokoban.hint(actor) }, canAttach);
  },
};
