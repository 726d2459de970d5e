import { levelChoices } from '../slash/choices.ts';
import type { Subcommand } from '../slash/subcommand.ts';
import { MAX_OPTIONS } from '../ui/message.ts';
import { choiceOption, readSuggestedText, textOption } from '../ui/options.ts';
import { leaderboardMessage } from './leaderboard-message.ts';

const VIEW = choiceOption('view', ['all', 'week', 'daily', 'level']);

export const leaderboard: Subcommand = {
  name: 'leaderboard',
  options: [VIEW.definition, textOption('level', 'recordLevel', { autocomplete: true })],

  async run(request, options) {
    const level = readSuggestedText(options, 'level');
    const kind = level === undefined ? (VIEW.read(options) ?? 'all') : 'level';
    const view = kind === 'level' ? await request.sokoban.lobby.viewOfLevel(request.actor, level) : { kind };
    return leaderboardMessage(request, view, 1);
  },

  async suggest({ sokoban, actor, text }, options) {
    const suggestions = await sokoban.lobby.suggestRanked(actor, options.getFocused(), MAX_OPTIONS);
    return levelChoices(suggestions, text);
  },
};
