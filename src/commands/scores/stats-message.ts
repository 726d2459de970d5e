import type { Stats } from '../../game/scores/stats.ts';
import { drawPng } from '../../render/raster/png.ts';
import { isDrawable, type StatsCard, statsPicture } from '../../render/stats-picture.ts';
import { getTheme } from '../../render/themes.ts';
import type { Request } from '../routing/request.ts';
import { joinLines, joinParts } from '../ui/format.ts';
import { MAX_ALT, type Message } from '../ui/message.ts';
import { type Text, translateLevelText } from '../ui/text.ts';
import { listedName } from './listed-name.ts';
import { totalsText } from './score-text.ts';

/** The emoji that look like the card's badges. */
const BADGE_EMOJI = { stars: '⭐', rank: '📊', records: '🏆', streak: '🔥' };

function buildCard({ totals, server, streak, chapters }: Stats, text: Text): StatsCard {
  const values = {
    stars: totals.stars,
    ...(server && { rank: server.rank, records: server.records }),
    streak: streak.current,
  };
  return {
    figures: (Object.keys(values) as (keyof typeof values)[]).map((badge) => ({
      badge,
      label: text.stats.labels[badge],
      value: values[badge],
    })),
    chapters: chapters.map(({ name, stars }) => ({ name: translateLevelText(text, name), stars })),
  };
}

function progressText(stars: readonly number[], text: Text): string {
  const earned = stars.reduce((sum, each) => sum + each, 0);
  return text.stats.progress(stars.filter(Boolean).length, stars.length, earned);
}

function figureLines({ totals, server, streak, chapters }: Stats, text: Text): string[] {
  const words = text.stats;
  const campaign = chapters.flatMap(({ stars }) => stars);
  return [
    totalsText(totals, text),
    ...(server ? [words.standing(server.rank, server.players, server.records)] : []),
    ...(server?.racesWon ? [text.races.wins(server.racesWon)] : []),
    words.streak(streak.current, streak.best),
    words.campaign(progressText(campaign, text)),
  ];
}

/** What the card leaves out. In a language that its font lacks, that includes what the badges mean. */
function captionLines({ totals, server, streak }: Stats, { figures }: StatsCard, text: Text): string[] {
  const key = figures.flatMap(({ badge, label }) =>
    isDrawable(label) ? [] : `${BADGE_EMOJI[badge]} ${label}`,
  );
  return [
    joinParts(
      text.stats.solved(totals.levels, totals.moves),
      streak.best > streak.current && text.stats.bestStreak(streak.best),
      server?.racesWon && text.races.wins(server.racesWon),
    ),
    key.length > 0 ? `-# ${joinParts(...key)}` : '',
  ];
}

export function statsMessage(stats: Stats, user: string, { actor, text, canDraw }: Request): Message {
  const card = buildCard(stats, text);
  const words = text.stats;
  const figures = figureLines(stats, text);
  const chapters = card.chapters.map(({ name, stars }, index) => ({
    line: words.chapter(index + 1, name, progressText(stars, text)),
    isBegun: stars.some(Boolean),
  }));
  const scope = user === actor.user ? stats.server && words.ownScope : words.othersScope;
  const withTitle = (lines: readonly string[]): string =>
    joinLines(`**${words.title(listedName(user, stats.names, text))}**`, ...lines, scope && `-# ${scope}`);
  if (!canDraw) {
    const begun = chapters.filter(({ isBegun }) => isBegun).map(({ line }) => `-# ${line}`);
    return { content: withTitle([...figures, ...begun]) };
  }

  const attachment = drawPng(statsPicture(card, getTheme(stats.theme)));
  const description = [...figures, ...chapters.map(({ line }) => line)].join('\n').slice(0, MAX_ALT);
  return {
    content: withTitle(captionLines(stats, card, text)),
    files: [{ name: 'stats.png', attachment, description }],
  };
}
