import { nameOf } from '../../game/catalogue.ts';
import { boardReply } from '../play/show-board.ts';
import { handleControls, type Subcommand, sendReply } from '../routing/handlers.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import { joinParts } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { LOOK, option, readPreferences, readSuggested, THEME } from '../ui/options.ts';
import { starsText } from '../ui/text.ts';
import { dailyControls } from './controls.ts';
import { shareMessage, solutionMessage } from './messages.ts';

export const daily: Subcommand = {
  name: 'daily',
  options: [option('String', 'date', 'date', { autocomplete: true }), LOOK, THEME],
  async run(request, options) {
    const date = readSuggested(options, 'date');
    return boardReply(request, await request.sokoban.daily(request.actor, date, readPreferences(options)));
  },
  async suggest(request, options) {
    const words = request.text.daily;
    const days = await request.sokoban.lobby.suggestDays(request.actor, options.getFocused(), MAX_OPTIONS);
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
    await sendReply(event, shareMessage(await request.sokoban.lobby.boast(request.actor, day), request));
  },

  // The moves are shown at once, and their replay is added when it is ready.
  async solution(event, { day }) {
    const { request } = event;
    const { record, lurd, replay } = await request.sokoban.lobby.solution(request.actor, day);
    const message = solutionMessage(day, lurd, request);
    const nextEdit = async (): Promise<Message | undefined> => {
      const attachment = await replay(request.maxFileBytes);
      const description = request.text.alt.replay(nameOf(record), lurd.length);
      const files = message.files ?? [];
      return attachment && { ...message, files: [...files, { name: 'replay.gif', attachment, description }] };
    };
    await sendReply(event, request.canAttach ? { ...message, nextEdit } : message);
  },
});
