import { ButtonStyle } from 'discord.js';
import { nameOf } from '../../game/catalogue.ts';
import type { Leaderboard, View } from '../../game/leaderboards.ts';
import type { Page } from '../../game/types.ts';
import { playDailyButton, solutionButton } from '../daily/controls.ts';
import { playButton } from '../levels/controls.ts';
import { mention, timeFromNow } from '../mention.ts';
import type { Request } from '../routing/request.ts';
import { escapeText } from '../ui/format.ts';
import { type Button, button, type Message, pageButtons, row } from '../ui/message.ts';
import { dailyResultText, rankingLines, totalsText } from './score-text.ts';

/** What one view has of its own. */
interface LeaderboardBody {
  readonly lines: readonly (string | false | undefined)[];
  readonly paging: Pick<Page<unknown>, 'page' | 'pages'>;
  readonly buttons?: readonly Button[];
}

function buildBody(board: Leaderboard, { actor, text }: Request): LeaderboardBody {
  const words = text.leaderboard;
  /** What follows the rows: how the caller stands, and the page. */
  const ending = ({ page, pages }: LeaderboardBody['paging'], own: string): string[] => [
    '',
    `${mention(actor.user, text)} ${own}`,
    `-# ${words.page(page, pages)} · ${words.orders[board.kind]}`,
  ];
  const ranking = <Details>(
    page: Page<Details>,
    tell: (details: Details) => string,
    empty: string,
    unranked: string,
  ): string[] => {
    const { viewer, players } = page;
    if (players === 0) return [empty];
    const own = viewer ? words.ownRank(viewer.rank, players, tell(viewer)) : unranked;
    return [...rankingLines(page, tell, text), ...ending(page, own)];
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
      const name = nameOf(record);
      const own = moves.viewer && pushes.viewer ? words.ownBests(moves.viewer, pushes.viewer) : words.noBest;
      const column = (measure: keyof typeof pages): string[] => [
        `**${words.fewest[measure]}**`,
        ...rankingLines(pages[measure], ({ count }) => text.counted[measure](count), text),
      ];
      const lines = [...column('moves'), ...column('pushes'), ...ending(moves, own)];
      return {
        lines: [
          `### ${words.levelTitle(escapeText(name))}`,
          text.board.par(record.par),
          ...(moves.players === 0 ? [words.noRecords] : lines),
        ],
        paging: moves,
        buttons: [playButton(name, 'private', text)],
      };
    }
  }
}

export async function leaderboardMessage(request: Request, view: View, wanted: number): Promise<Message> {
  const { sokoban, actor, text } = request;
  const words = text.leaderboard;
  if (actor.server === undefined && view.kind === 'all')
    return { content: words.direct(totalsText(await sokoban.lobby.ownTotals(actor), text)) };

  const board = await sokoban.lobby.leaderboard(actor, view, wanted);
  const { lines, paging, buttons = [] } = buildBody(board, request);
  // A daily's pages stay with its date when the day turns.
  const shown = board.kind === 'daily' ? { ...view, day: board.day } : view;
  const viewer = actor.user;
  const views = (['all', 'week', 'daily'] as const).map((kind) =>
    button(
      { kind: 'view', viewer, view: { kind } },
      { label: words.views[kind], style: kind === view.kind ? ButtonStyle.Success : undefined },
    ),
  );
  return {
    content: lines.filter((line) => typeof line === 'string').join('\n'),
    rows: [
      ...(actor.server === undefined ? [] : [row(...views)]),
      ...pageButtons(
        paging.page,
        paging.pages,
        (page) => ({ kind: 'ranks', page, viewer, view: shown }),
        text,
      ),
      ...(buttons.length > 0 ? [row(...buttons)] : []),
    ],
  };
}
