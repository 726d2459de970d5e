import { boardMessage } from '../play/board-message.ts';
import type { Subcommand } from './subcommand.ts';

export const restart: Subcommand = {
  name: 'restart',
  async run(request) {
    return boardMessage({ view: await request.sokoban.command(request.actor, 'restart') }, request);
  },
};
