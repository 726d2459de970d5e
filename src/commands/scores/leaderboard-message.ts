import { ButtonStyle } from 'discord.js';
import { levelName } from '../../game/levels/catalogue.ts';
import type { Leaderboard, LeaderboardView } from '../../game/scores/leaderboards.ts';
import type { RankingPage } from '../../model/scores.ts';
import { playDailyButton, solutionButton } from '../daily/controls.ts';
import { playButton } from '../levels/controls.ts';
import type { Request } from '../routing/request.ts';
import { type Button, button, buttonRow, pageButtons, row } from '../ui/components.ts';
import type { ControlId } from '../ui/control-id.ts';
import { escapeText, mention, timeFromNow } from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { scoreControls } from './controls.ts';
import { dailyResultText, rankingLines, totalsText } from './score-text.ts';

/** The parts that differ between leaderboards. */
interface LeaderboardBody {
  readonly lines: readonly (string | false | undefined)[];
  readonly paging: Pick<RankingPage<unknown>, 'page' | 'pages'>;
  readonly buttons?: readonly Button[];
}

function buildBody(board: Leaderboard, { actor, text }: Request): LeaderboardBody {
  const words = text.leaderboard;
  /** The caller's own rank, and the page number. */
  const footer = ({ page, pages }: LeaderboardBody['paging'], own: string): string[] => [
    '',
    `${mention(actor.user, text)} ${own}`,
    `-# ${words.page(page, pages)} · ${words.orders[board.kind]}`,
  ];
  const ranking = <Details>(
    page: RankingPage<Details>,
    format: (details: Details) => string,
    empty: string,
    unranked: string,
  ): string[] => {
    const { viewer, players } = page;
    if (players === 0) return [empty];
    const own = viewer ? words.ownRank(viewer.rank, players, format(viewer)) : unranked;
    return [...rankingLines(page, format, text), ...footer(page, own)];
  };

  switch (board.kind) {
    case 'all':
      return {
        lines: [
          `### ${words.title}`,
          ...ranking(board.page, (totals) => totalsText(totals, text), words.empty, words.unranked),
        ],
        paging: board.page,
      };
    case 'week':
      return {
        lines: [
          `### ${words.weekTitle}`,
          ...ranking(board.page, ({ stars }) => words.gained(stars), words.emptyWeek, words.noGain),
          `-# ${words.weekEnds(timeFromNow(board.endsAt))}`,
        ],
        paging: board.page,
      };
    case 'daily': {
      const { page, day, endsAt, streak, hasSolved } = board;
      const [empty, unranked] = endsAt
        ? [words.emptyToday, words.unsolvedToday]
        : [words.emptyDay, words.unsolvedDay];
      return {
        lines: [
          `### ${text.daily.title(day)}`,
          ...ranking(page, (win) => dailyResultText(win, text), empty, unranked),
          streak > 0 && actor.server !== undefined && text.daily.serverStreak(streak),
          endsAt !== undefined && `-# ${text.daily.ends(timeFromNow(endsAt))}`,
        ],
        paging: page,
        buttons: [playDailyButton(day, text), ...(hasSolved && !endsAt ? [solutionButton(day, text)] : [])],
      };
    }
    case 'level': {
      const { record, pages } = board;
      const { moves, pushes } = pages;
      const name = levelName(record);
      const own = moves.viewer && pushes.viewer ? words.ownBests(moves.viewer, pushes.viewer) : words.noBest;
      const column = (measure: keyof typeof pages): string[] => [
        `**${words.fewest[measure]}**`,
        ...rankingLines(pages[measure], ({ count }) => text.counted[measure](count), text),
      ];
      const lines = [...column('moves'), ...column('pushes'), ...footer(moves, own)];
      return {
        lines: [
          `### ${words.levelTitle(escapeText(name))}`,
          text.board.par(record.par),
          ...(moves.players === 0 ? [words.noRecords] : lines),
        ],
        paging: moves,
        buttons: [playButton(name, 'private', text.packs.play)],
      };
    }
  }
}

export function leaderboardMessage(board: Leaderboard, view: LeaderboardView, request: Request): Message {
  const { actor, text } = request;
  const { lines, paging, buttons = [] } = buildBody(board, request);
  // The page buttons of a daily carry its date, so that they still work after midnight.
  const shown = board.kind === 'daily' ? { ...view, day: board.day } : view;
  const viewer = actor.user;
  const pageId = (page: number): ControlId => scoreControls.ranks.id({ page, viewer, view: shown });
  const views = (['all', 'week', 'daily'] as const).map((kind) =>
    button(scoreControls.view.id({ viewer, view: { kind } }), {
      label: text.leaderboard.views[kind],
      style: kind === view.kind ? ButtonStyle.Success : undefined,
    }),
  );
  return {
    content: lines.filter((line) => typeof line === 'string').join('\n'),
    rows: [
      ...(actor.server === undefined ? [] : [row(...views)]),
      ...pageButtons(paging.page, paging.pages, pageId, text),
      ...buttonRow(...buttons),
    ],
  };
}
