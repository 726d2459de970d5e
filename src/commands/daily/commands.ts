import { toggleReminder } from '../../game/daily/reminders.ts';
import { loadDailySolution, shareResult, suggestDays } from '../../game/daily/results.ts';
import { startDaily } from '../../game/play/start.ts';
import { solutionReply } from '../hints/solution-message.ts';
import { boardReply } from '../play/show-board.ts';
import { handleControls, type Subcommand, sendReply } from '../routing/handlers.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import { joinParts } from '../ui/format.ts';
import { BOARD_STYLE, option, readPreferences, readSuggested, THEME } from '../ui/options.ts';
import { starsText } from '../ui/text.ts';
import { dailyControls } from './controls.ts';
import { shareMessage } from './share-message.ts';

export const daily: Subcommand = {
  name: 'daily',
  options: [option('String', 'date', 'date', { autocomplete: true }), BOARD_STYLE, THEME],
  async run(request, options) {
    const date = readSuggested(options, 'date');
    return boardReply(request, await startDaily(request, date, readPreferences(options)));
  },
  async suggest(request, options) {
    const words = request.text.daily;
    const days = await suggestDays(request, options.getFocused(), MAX_OPTIONS);
    return days.map(({ day, daysAgo, difficulty, stars }) => ({
      name: joinParts(
        day,
        words.recent[daysAgo],
        words.difficulty[difficulty],
        stars > 0 && starsText(stars),
      ),
      value: day,
    }));
  },
};

export const handlers = handleControls(dailyControls, {
  share: (event, { day }) =>
    shareResult(event.request, day, (result) => sendReply(event, shareMessage(result, event.request))),

  async remind(event) {
    const { request } = event;
    const isOn = await toggleReminder(request, request.posters.roles);
    await sendReply(event, { content: request.text.daily.reminders[isOn ? 'on' : 'off'], isPrivate: true });
  },

  async solution(event, { day }) {
    const { request } = event;
    await sendReply(event, solutionReply(await loadDailySolution(request, day), request));
  },
});
