import { ButtonStyle, ComponentType } from 'discord.js';
import { levelName } from '../../game/levels/catalogue.ts';
import type { Leaderboard, LeaderboardView } from '../../game/scores/leaderboards.ts';
import { MEASURES, type RankingPage } from '../../model/scores.ts';
import { playDailyButton, solutionButton } from '../daily/controls.ts';
import { playButton } from '../levels/controls.ts';
import type { Request } from '../routing/request.ts';
import { type Button, button, buttonRow, pageButtons, row } from '../ui/components.ts';
import type { ControlId } from '../ui/control-id.ts';
import {
  escapeText,
  joinLines,
  joinParts,
  type OptionalText,
  smallPrint,
  timeFromNow,
} from '../ui/format.ts';
import type { Message } from '../ui/message.ts';
import { beatButton, scoreControls } from './controls.ts';
import { dailyResultText, rankingLines } from './score-text.ts';

/** The parts that differ between leaderboards. */
interface LeaderboardBody {
  readonly lines: readonly OptionalText[];
  readonly paging: Pick<RankingPage<unknown>, 'page' | 'pages'>;
  readonly buttons?: readonly Button[];
}

function buildBody(board: Leaderboard, { actor, text }: Request): LeaderboardBody {
  const words = text.leaderboard;
  const ranking = <Details>(page: RankingPage<Details>, format: (details: Details) => string): string[] =>
    rankingLines(page, format, board.names, text);
  const footer = ({ page, pages }: LeaderboardBody['paging'], note: string | false): string => {
    const line = joinParts(pages > 1 && words.page(page, pages), note);
    return line && `-# ${line}`;
  };

  switch (board.kind) {
    case 'all': {
      const { page } = board;
      const rows = ranking(page, ({ stars, moves }) => words.score(stars, moves));
      const note = page.viewer ? words.ownLevels(page.viewer.levels) : words.unranked;
      return {
        lines: [`### ${words.title}`, ...rows, page.players > 0 ? footer(page, note) : words.empty],
        paging: page,
      };
    }
    case 'week': {
      const { page, endsAt } = board;
      return {
        lines: [
          `### ${words.weekTitle}`,
          ...ranking(page, ({ stars }) => words.gained(stars)),
          page.players === 0 && words.emptyWeek,
          footer(page, words.weekEnds(timeFromNow(endsAt))),
        ],
        paging: page,
      };
    }
    case 'daily': {
      const { page, day, endsAt, streak, hasSolved, wasSolved } = board;
      return {
        lines: [
          `### ${text.daily.title(day)}`,
          ...ranking(page, (win) => dailyResultText(win, text)),
          page.players === 0 && (wasSolved ? words.removedDay : endsAt ? words.emptyToday : words.emptyDay),
          streak > 0 && actor.server !== undefined && text.daily.serverStreak(streak),
          smallPrint(page.rows.some(({ isFlawless }) => isFlawless) && text.daily.flawless),
          footer(page, endsAt ? text.daily.ends(timeFromNow(endsAt)) : words.dayEnded),
        ],
        paging: page,
        buttons: [playDailyButton(day, text), ...(hasSolved && !endsAt ? [solutionButton(day, text)] : [])],
      };
    }
    case 'level': {
      const { record, fewest, pages } = board;
      const beat = scoreControls['beat-record'].id({ level: record.id });
      const name = levelName(record);
      const lists = MEASURES.flatMap((measure) => [
        `**${words.fewest[measure]}**`,
        ...ranking(pages[measure], ({ count }) => text.counted[measure](count)),
      ]);
      return {
        lines: [
          `### ${words.levelTitle(escapeText(name))}`,
          record.par && words.par(record.par.moves, record.par.proven),
          ...(pages.moves.players === 0 ? [words.noRecords] : lists),
          footer(pages.moves, !pages.moves.viewer && words.recordRule),
        ],
        paging: pages.moves,
        buttons: [
          playButton(name, 'private', text.packs.play),
          ...(fewest ? [beatButton(beat, fewest, record.par, text)] : []),
        ],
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
  const turns = pageButtons(paging.page, paging.pages, pageId, text)
    .flatMap(({ components }) => components)
    .filter((each) => each.type === ComponentType.Button);
  return {
    content: joinLines(...lines),
    rows: [...(actor.server === undefined ? [] : [row(...views)]), ...buttonRow(...turns, ...buttons)],
  };
}
