import { ApplicationCommandOptionType, userMention } from 'discord.js';
import type { Stats } from '../../game/stats.ts';
import { drawPng } from '../../render/raster/png.ts';
import { type StatsCard, statsPicture } from '../../render/stats-picture.ts';
import { getTheme } from '../../render/themes.ts';
import type { Subcommand } from '../slash/subcommand.ts';
import { MAX_ALT } from '../ui/message.ts';
import { localizedDescription, type Text, translateLevelText } from '../ui/text.ts';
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

export const stats: Subcommand = {
  name: 'stats',
  options: [{ type: ApplicationCommandOptionType.User, name: 'user', ...localizedDescription('statsUser') }],

  async run({ sokoban, actor, text, canAttach }, options) {
    const user = options.getUser('user')?.id ?? actor.user;
    const found = await sokoban.lobby.stats(actor, user);
    const card = buildCard(found, text);
    const words = text.stats;
    const figures = figureLines(found, text);
    const chapters = card.chapters.map(({ name, stars }, index) => ({
      line: words.chapter(index + 1, name, progressText(stars, text)),
      isBegun: stars.some(Boolean),
    }));
    const scope = user === actor.user ? found.server && words.ownScope : words.othersScope;
    const content = [
      words.title(userMention(user)),
      ...figures,
      ...chapters.filter(({ isBegun }) => isBegun).map(({ line }) => `-# ${line}`),
      ...(scope ? [`-# ${scope}`] : []),
    ].join('\n');
    if (!canAttach) return { content };

    const attachment = drawPng(statsPicture(card, getTheme(found.theme)));
    const description = [...figures, ...chapters.map(({ line }) => line)].join('\n').slice(0, MAX_ALT);
    return { content, files: [{ name: 'stats.png', attachment, description }] };
  },
};
