import { boardMessage } from '../play/board-message.ts';
import { DIFFICULTY, LOOK, MODE, readPreferences, THEME, textOption } from '../ui/options.ts';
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
    const wishes = { ...readPreferences(options), mode: MODE.read(options) };
    return boardMessage(await request.sokoban.random(request.actor, order, wishes), request);
  },
};
