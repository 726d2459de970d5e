import { userMention } from 'discord.js';
import type { Totals } from '../../game/standings.ts';
import type { Standing } from '../../game/types.ts';
import { type Message, pageButtons } from '../message.ts';
import type { Request } from '../request.ts';
import type { Text } from '../text.ts';
import type { Subcommand } from './subcommand.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

const totalsText = ({ stars, levels, moves }: Totals, text: Text): string =>
  text.leaderboard.totals(stars, levels, moves);

/** The rank is set in bold: a line that began `1.` would be renumbered as a list, hiding ties. */
function line(standing: Standing, text: Text): string {
  const medal = MEDALS[standing.rank - 1];
  return `**${standing.rank}.** ${userMention(standing.user)} ${totalsText(standing, text)}${medal ? ` ${medal}` : ''}`;
}

export async function leaderboardMessage(
  { sokoban, actor, text }: Request,
  wanted: number,
): Promise<Message> {
  const words = text.leaderboard;
  if (actor.server === undefined)
    return { content: words.direct(totalsText(await sokoban.ownTotals(actor), text)) };

  const { players, page, pages, rows, viewer } = await sokoban.leaderboard(actor, wanted);
  const title = `### ${words.title}`;
  if (players === 0) return { content: `${title}\n${words.empty}` };

  const own = viewer ? words.ownRank(viewer.rank, players, totalsText(viewer, text)) : words.unranked;
  return {
    content: [
      title,
      ...rows.map((standing) => line(standing, text)),
      '',
      `${userMention(actor.user)} ${own}`,
      `-# ${words.page(page, pages)}`,
    ].join('\n'),
    rows: pageButtons(page, pages, (to) => ({ kind: 'ranks', page: to, viewer: actor.user }), text),
  };
}

export const leaderboard: Subcommand = {
  name: 'leaderboard',
  run: (request) => leaderboardMessage(request, 1),
};
