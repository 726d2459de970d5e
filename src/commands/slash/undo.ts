import { boardMessage } from '../play/board-message.ts';
import type { Subcommand } from './subcommand.ts';

export const undo: Subcommand = {
  name: 'undo',
  async run(request) {
    return boardMessage({ view: await request.sokoban.command(request.actor, 'undo') }, request);
  },
};
