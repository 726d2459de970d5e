import { ApplicationCommandOptionType } from 'discord.js';
import { MAX_OPTIONS } from '../message.ts';
import { levelsMessage } from '../packs/levels-message.ts';
import { described } from '../text.ts';
import { nameChoices } from './choices.ts';
import { MODE, textOption } from './options.ts';
import type { Subcommand } from './subcommand.ts';

export const levels: Subcommand = {
  name: 'levels',
  options: [
    textOption('pack', 'pack', { autocomplete: true }),
    { type: ApplicationCommandOptionType.Integer, name: 'page', ...described('page'), min_value: 1 },
    MODE.definition,
  ],

  run: (request, options) =>
    levelsMessage(request, {
      pack: options.getString('pack') ?? undefined,
      page: options.getInteger('page') ?? undefined,
      mode: MODE.read(options),
    }),

  async suggest({ sokoban, actor }, options) {
    return nameChoices(await sokoban.suggestPacks(actor, options.getFocused(), MAX_OPTIONS));
  },
};
