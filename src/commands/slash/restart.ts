import { boardMessage } from '../board/board-message.ts';
import { text } from '../text.ts';
import type { Subcommand } from './subcommand.ts';

export const restart: Subcommand = {
  name: 'restart',
  description: text.commands.restart,
  async run({ sokoban, actor, canAttach }) {
    return boardMessage({ view: await sokoban.command(actor, 'restart') }, canAttach);
  },
};
