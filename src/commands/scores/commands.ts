import { suggestRankedLevels } from '../../game/levels/suggestions.ts';
import { refreshName } from '../../game/names.ts';
import { startChallenge } from '../../game/play/start.ts';
import { createRecordChallenge, loadChallenge } from '../../game/scores/challenges.ts';
import {
  findLevelView,
  type LeaderboardView,
  loadLeaderboard,
  loadOwnTotals,
} from '../../game/scores/leaderboards.ts';
import { rateUnratedSolves } from '../../game/scores/rating.ts';
import { loadStats } from '../../game/scores/stats.ts';
import { sendBoard } from '../play/show-board.ts';
import { handleControls, type Subcommand } from '../routing/handlers.ts';
import type { Request } from '../routing/request.ts';
import { MAX_OPTIONS } from '../ui/components.ts';
import { joinLines } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { choiceOption, levelChoices, option, readSuggested } from '../ui/options.ts';
import { scoreControls } from './controls.ts';
import { leaderboardMessage } from './leaderboard-message.ts';
import { totalsText } from './score-text.ts';
import { showPage } from './show-page.ts';
import { statsMessage } from './stats-message.ts';

const VIEW = choiceOption('view', ['all', 'week', 'daily', 'level']);

async function showLeaderboard(request: Request, view: LeaderboardView, page: number): Promise<Message> {
  const { actor, text } = request;
  await Promise.all([rateUnratedSolves(request), refreshName(request)]);
  if (actor.server === undefined && view.kind === 'all') {
    const totals = await loadOwnTotals(request);
    return { content: text.leaderboard.direct(totalsText(totals, text)) };
  }
  const board = await loadLeaderboard(request, view, page);
  return leaderboardMessage(board, view, request);
}

export const leaderboard: Subcommand = {
  name: 'leaderboard',
  options: [VIEW, option('String', 'level', 'recordLevel', { autocomplete: true })],
  async run(request, options) {
    const level = readSuggested(options, 'level');
    const wanted = VIEW.read(options);
    const kind = level === undefined ? (wanted ?? 'all') : 'level';
    const view = kind === 'level' ? await findLevelView(request, level) : { kind };
    const message = await showLeaderboard(request, view, 1);
    if (!wanted || wanted === 'level' || wanted === view.kind) return message;
    return {
      ...message,
      content: joinLines(message.content, `-# ${request.text.leaderboard.viewIgnored(wanted)}`),
    };
  },
  async suggest(request, options) {
    const levels = await suggestRankedLevels(request, options.getFocused(), MAX_OPTIONS);
    return levelChoices(levels, request.text);
  },
};

export const stats: Subcommand = {
  name: 'stats',
  options: [option('User', 'user', 'statsUser')],
  async run(request, options) {
    const user = options.getUser('user')?.id ?? request.actor.user;
    await Promise.all([rateUnratedSolves(request), refreshName(request)]);
    return statsMessage(await loadStats(request, user), user, request);
  },
};

export const handlers = handleControls(scoreControls, {
  ranks: (event, { viewer, view, page }) =>
    showPage(event, viewer, (request) => showLeaderboard(request, view, page)),
  view: (event, { viewer, view }) => showPage(event, viewer, (request) => showLeaderboard(request, view, 1)),
  async beat(event, { challenge }) {
    const { request } = event;
    await sendBoard(event, await startChallenge(request, await loadChallenge(request, challenge)));
  },
  async 'beat-record'(event, { level }) {
    const { request } = event;
    await sendBoard(event, await startChallenge(request, await createRecordChallenge(request, level)));
  },
});
