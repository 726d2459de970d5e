import type { DailyWin } from '../../model/daily.ts';
import type { RankingPage, Totals } from '../../model/scores.ts';
import { mention } from '../ui/format.ts';
import { starsText, type Text } from '../ui/text.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

export const totalsText = ({ stars, levels, moves }: Totals, text: Text): string =>
  text.leaderboard.totals(stars, levels, moves);

export const dailyResultText = ({ stars, moves, hinted }: DailyWin, text: Text): string =>
  text.daily.result(starsText(stars), moves, hinted);

/** The rank is set in bold: a line that began `1.` would be renumbered as a list, hiding ties. */
export function rankingLines<Details>(
  { rows }: RankingPage<Details>,
  format: (details: Details) => string,
  text: Text,
): string[] {
  return rows.map((entry) =>
    [`**${entry.rank}.**`, mention(entry.user, text), format(entry), MEDALS[entry.rank - 1]]
      .filter(Boolean)
      .join(' '),
  );
}
