import type { Names } from '../../game/names.ts';
import type { DailyWin } from '../../model/daily.ts';
import type { Ranked, RankingPage, Totals } from '../../model/scores.ts';
import { starsText, type Text } from '../ui/text.ts';
import { listedName } from './listed-name.ts';

export const MEDALS = ['🥇', '🥈', '🥉'];

/** A number is set in bold: a line that began `1.` would be renumbered as a list, hiding ties. */
export const placeText = (place: number): string => MEDALS[place - 1] ?? `**${place}.**`;

export const totalsText = ({ stars, levels, moves }: Totals, text: Text): string =>
  text.leaderboard.totals(stars, levels, moves);

export const dailyResultText = ({ stars, moves, hinted, isFlawless }: DailyWin, text: Text): string =>
  `${starsText(stars)} ${text.counted.moves(moves)}${hinted ? ' 💡' : ''}${isFlawless ? ' 🎯' : ''}`;

/** A page's rows. The viewer's is marked, and is added above or below them if it is on another page. */
export function rankingLines<Details>(
  { rows, viewer }: RankingPage<Details>,
  format: (details: Details) => string,
  names: Names,
  text: Text,
): string[] {
  const line = (entry: Ranked<Details>): string => {
    const rank = placeText(entry.rank);
    const name = listedName(entry.user, names, text);
    return entry.user === viewer?.user
      ? `${rank} **${name}** · ${format(entry)} 👈`
      : `${rank} ${name} · ${format(entry)}`;
  };
  const lines = rows.map(line);
  if (!viewer || rows.some(({ user }) => user === viewer.user)) return lines;
  return rows.some(({ rank }) => rank > viewer.rank) ? [line(viewer), ...lines] : [...lines, line(viewer)];
}
