import { ApplicationCommandOptionType } from 'discord.js';
import { boardMessage } from '../board/board-message.ts';
import { described } from '../text.ts';
import type { Subcommand } from './subcommand.ts';

export const move: Subcommand = {
  name: 'move',
  options: [
    { type: ApplicationCommandOptionType.String, name: 'moves', ...described('moves'), required: true },
  ],
  async run(request, options) {
    return boardMessage(await request.sokoban.type(request.actor, options.getString('moves', true)), request);
  },
};
