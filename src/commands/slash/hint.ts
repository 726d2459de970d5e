import { boardMessage } from '../play/board-message.ts';
import type { Subcommand } from './subcommand.ts';

export const hint: Subcommand = {
  name: 'hint',
  async run(request) {
    return boardMessage({ view: await request.sokoban.hint(request.actor) }, request);
  },
};
