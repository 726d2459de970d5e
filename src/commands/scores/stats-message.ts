import { userMention } from 'discord.js';
import type { Stats } from '../../game/scores/stats.ts';
import { drawPng } from '../../render/raster/png.ts';
import { type StatsCard, statsPicture } from '../../render/stats-picture.ts';
import { getTheme } from '../../render/themes.ts';
import type { Request } from '../routing/request.ts';
import { joinLines } from '../ui/format.ts';
import { MAX_ALT, type Message } from '../ui/message.ts';
import { type Text, translateLevelText } from '../ui/text.ts';
import { totalsText } from './score-text.ts';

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

function progressText(stars: readonly number[], { picker }: Text): string {
  const earned = stars.reduce((sum, each) => sum + each, 0);
  return picker.progress(stars.filter(Boolean).length, stars.length, earned);
}

function figureLines({ totals, server, streak, chapters }: Stats, text: Text): string[] {
  const words = text.stats;
  const campaign = chapters.flatMap(({ stars }) => stars);
  return [
    totalsText(totals, text),
    ...(server ? [words.standing(server.rank, server.players, server.records)] : []),
    words.streak(streak.current, streak.best),
    words.campaign(progressText(campaign, text)),
  ];
}

export function statsMessage(stats: Stats, user: string, { actor, text, canAttach }: Request): Message {
  const card = buildCard(stats, text);
  const words = text.stats;
  const figures = figureLines(stats, text);
  const chapters = card.chapters.map(({ name, stars }, index) => ({
    line: words.chapter(index + 1, name, progressText(stars, text)),
    isBegun: stars.some(Boolean),
  }));
  const scope = user === actor.user ? stats.server && words.ownScope : words.othersScope;
  const content = joinLines(
    words.title(userMention(user)),
    ...figures,
    ...chapters.filter(({ isBegun }) => isBegun).map(({ line }) => `-# ${line}`),
    scope && `-# ${scope}`,
  );
  if (!canAttach) return { content };

  const attachment = drawPng(statsPicture(card, getTheme(stats.theme)));
  const description = [...figures, ...chapters.map(({ line }) => line)].join('\n').slice(0, MAX_ALT);
  return { content, files: [{ name: 'stats.png', attachment, description }] };
}
