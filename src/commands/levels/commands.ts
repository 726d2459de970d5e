import { ApplicationCommandOptionType } from 'discord.js';
import { nameChoices } from '../slash/choices.ts';
import type { Subcommand } from '../slash/subcommand.ts';
import { MAX_OPTIONS } from '../ui/message.ts';
import { MODE, textOption } from '../ui/options.ts';
import { localizedDescription } from '../ui/text.ts';
import { levelsMessage } from './picker-message.ts';

export const levels: Subcommand = {
  name: 'levels',
  options: [
    textOption('pack', 'pack', { autocomplete: true }),
    {
      type: ApplicationCommandOptionType.Integer,
      name: 'page',
      ...localizedDescription('page'),
      min_value: 1,
    },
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
