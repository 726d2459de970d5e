import { boardMessage } from '../board/board-message.ts';
import { MAX_OPTIONS } from '../message.ts';
import { levelChoices } from './choices.ts';
import { LOOK, MODE, suggestedText, THEME, tasteIn, textOption } from './options.ts';
import type { Subcommand } from './subcommand.ts';

export const start: Subcommand = {
  name: 'start',
  options: [
    textOption('level', 'level', { autocomplete: true }),
    LOOK.definition,
    MODE.definition,
    THEME.definition,
  ],

  async run(request, options) {
    const started = await request.sokoban.start(request.actor, {
      level: suggestedText(options, 'level'),
      mode: MODE.read(options),
      ...tasteIn(options),
    });
    return boardMessage(started, request);
  },

  async suggest({ sokoban, actor, text }, options) {
    const suggestions = await sokoban.suggest(
      actor,
      options.getFocused(),
      MODE.read(options) ?? 'together',
      MAX_OPTIONS,
    );
    return levelChoices(suggestions, text);
  },
};
