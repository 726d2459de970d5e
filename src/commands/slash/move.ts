import { boardMessage } from '../play/board-message.ts';
import { textOption } from '../ui/options.ts';
import type { Subcommand } from './subcommand.ts';

export const move: Subcommand = {
  name: 'move',
  options: [textOption('moves', 'moves', { required: true })],
  async run(request, options) {
    return boardMessage(await request.sokoban.type(request.actor, options.getString('moves', true)), request);
  },
};
