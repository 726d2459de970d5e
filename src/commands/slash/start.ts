import { ApplicationCommandOptionType } from 'discord.js';
import { shorten } from '../../game/pack.ts';
import type { Suggestion } from '../../game/suggestions.ts';
import type { Look, Mode } from '../../game/types.ts';
import { boardMessage } from '../board/board-message.ts';
import { starsText, text } from '../text.ts';
import type { Subcommand } from './subcommand.ts';

const LOOKS: readonly Look[] = ['image', 'emoji'];
const MODES: readonly Mode[] = ['together', 'solo', 'private'];
const MAX_CHOICES = 25;
const MAX_CHOICE_NAME = 100;

const choices = (values: readonly string[]): { name: string; value: string }[] =>
  values.map((value) => ({ name: value, value }));

function oneOf<T extends string>(values: readonly T[], given: string | null): T | undefined {
  return values.find((value) => value === given);
}

function labelOf({ name, title, stars, unfinished }: Suggestion): string {
  const parts = [
    name,
    title,
    stars > 0 && starsText(stars),
    unfinished && text.suggestion.unfinished(unfinished),
  ];
  return shorten(parts.filter(Boolean).join(' · '), MAX_CHOICE_NAME);
}

export const start: Subcommand = {
  name: 'start',
  description: text.commands.start,
  options: [
    {
      type: ApplicationCommandOptionType.String,
      name: 'level',
      description: text.commands.level,
      autocomplete: true,
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'board',
      description: text.commands.board,
      choices: choices(LOOKS),
    },
    {
      type: ApplicationCommandOptionType.String,
      name: 'mode',
      description: text.commands.mode,
      choices: choices(MODES),
    },
  ],

  async run({ sokoban, actor, canAttach }, options) {
    const started = await sokoban.start(actor, {
      // A command that was pasted or edited may carry a suggestion's label in place of its value.
      level: options.getString('level')?.split(' · ')[0]?.trim() || undefined,
      look: oneOf(LOOKS, options.getString('board')),
      mode: oneOf(MODES, options.getString('mode')),
    });
    return boardMessage(started, canAttach);
  },

  async suggest({ sokoban, actor }, options) {
    const mode = oneOf(MODES, options.getString('mode')) ?? 'together';
    const suggestions = await sokoban.suggest(actor, options.getFocused(), mode, MAX_CHOICES);
    return suggestions.map((suggestion) => ({ name: labelOf(suggestion), value: suggestion.value }));
  },
};
