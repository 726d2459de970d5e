import { boardMessage } from '../board/board-message.ts';
import { DIFFICULTY, LOOK, MODE, THEME, tasteIn, textOption } from './options.ts';
import type { Subcommand } from './subcommand.ts';

export const random: Subcommand = {
  name: 'random',
  options: [
    DIFFICULTY.definition,
    textOption('seed', 'seed', { max_length: 100 }),
    LOOK.definition,
    MODE.definition,
    THEME.definition,
  ],

  async run(request, options) {
    const order = {
      difficulty: DIFFICULTY.read(options) ?? 'medium',
      seed: options.getString('seed')?.trim() || undefined,
    };
    const wishes = { ...tasteIn(options), mode: MODE.read(options) };
    return boardMessage(await request.sokoban.random(request.actor, order, wishes), request);
  },
};
