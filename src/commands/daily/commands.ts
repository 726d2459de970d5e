import { boardMessage } from '../play/board-message.ts';
import type { Subcommand } from '../slash/subcommand.ts';
import { MAX_OPTIONS } from '../ui/message.ts';
import { LOOK, readPreferences, readSuggestedText, THEME, textOption } from '../ui/options.ts';
import { starsText } from '../ui/text.ts';

export const daily: Subcommand = {
  name: 'daily',
  options: [textOption('date', 'date', { autocomplete: true }), LOOK.definition, THEME.definition],

  async run(request, options) {
    return boardMessage(
      await request.sokoban.daily(
        request.actor,
        readSuggestedText(options, 'date'),
        readPreferences(options),
      ),
      request,
    );
  },

  async suggest({ sokoban, actor, text }, options) {
    const days = await sokoban.lobby.suggestDays(actor, options.getFocused(), MAX_OPTIONS);
    return days.map(({ day, daysAgo, difficulty, stars }) => ({
      name: [
        day,
        text.daily.recent[daysAgo],
        text.daily.difficulty[difficulty],
        stars > 0 && starsText(stars),
      ]
        .filter(Boolean)
        .join(' · '),
      value: day,
    }));
  },
};
