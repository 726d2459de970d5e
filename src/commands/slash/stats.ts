import { ApplicationCommandOptionType, userMention } from 'discord.js';
import type { Stats } from '../../game/stats.ts';
import { drawPng } from '../../render/raster/png.ts';
import { type StatsCard, statsPicture } from '../../render/stats-picture.ts';
import { getTheme } from '../../render/themes.ts';
import { MAX_ALT } from '../message.ts';
import { totalsText } from '../result-text.ts';
import { described, type Text, translated } from '../text.ts';
import type { Subcommand } from './subcommand.ts';

function cardOf({ totals, server, streak, chapters }: Stats, text: Text): StatsCard {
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
    chapters: chapters.map(({ name, stars }) => ({ name: translated(text, name), stars })),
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
  options: [{ type: ApplicationCommandOptionType.User, name: 'user', ...described('statsUser') }],

  async run({ sokoban, actor, text, canAttach }, options) {
    const user = options.getUser('user')?.id ?? actor.user;
    const found = await sokoban.lobby.stats(actor, user);
    const card = cardOf(found, text);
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
