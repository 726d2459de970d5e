import { boardMessage } from '../board/board-message.ts';
import { MAX_OPTIONS } from '../message.ts';
import { starsText } from '../text.ts';
import { LOOK, suggestedText, THEME, tasteIn, textOption } from './options.ts';
import type { Subcommand } from './subcommand.ts';

export const daily: Subcommand = {
  name: 'daily',
  options: [textOption('date', 'date', { autocomplete: true }), LOOK.definition, THEME.definition],

  async run(request, options) {
    return boardMessage(
      await request.sokoban.daily(request.actor, suggestedText(options, 'date'), tasteIn(options)),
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
