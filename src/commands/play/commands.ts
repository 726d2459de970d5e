import { levelChoices } from '../slash/choices.ts';
import type { Subcommand } from '../slash/subcommand.ts';
import { MAX_OPTIONS } from '../ui/message.ts';
import { LOOK, MODE, readPreferences, readSuggestedText, THEME, textOption } from '../ui/options.ts';
import { boardMessage } from './board-message.ts';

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
      level: readSuggestedText(options, 'level'),
      mode: MODE.read(options),
      ...readPreferences(options),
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
