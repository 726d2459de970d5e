import { boardMessage } from '../board/board-message.ts';
import { text } from '../text.ts';
import type { Subcommand } from './subcommand.ts';

export const undo: Subcommand = {
  name: 'undo',
  description: text.commands.undo,
  async run({ sokoban, actor, canAttach }) {
    return boardMessage({ view: await sokoban.command(actor, 'undo') }, canAttach);
  },
};
