import { loadDailySolution, loadShareableResult, suggestDays } from '../../game/daily/results.ts';
import { refreshName } from '../../game/names.ts';
import { startDaily } from '../../game/play/start.ts';
import { solutionReply } from '../hints/solution-message.ts';
import { boardReply } from '../play/show-board.ts';
import { handleControls, type Subcommand, sendReply } from '../routing/handlers.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import { joinParts } from '../ui/format.ts';
import { BOARD_STYLE, option, readPreferences, readSuggested, THEME } from '../ui/options.ts';
import { starsText } from '../ui/text.ts';
import { dailyControls } from './controls.ts';
import { shareMessage } from './messages.ts';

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
  async share(event, { day }) {
    const { request } = event;
    const [result] = await Promise.all([loadShareableResult(request, day), refreshName(request)]);
    await sendReply(event, shareMessage(result, request));
  },

  async solution(event, { day }) {
    const { request } = event;
    await sendReply(event, solutionReply(await loadDailySolution(request, day), request));
  },
});
