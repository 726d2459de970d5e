import { ApplicationCommandOptionType } from 'discord.js';
import { shorten } from '../../game/pack.ts';
import type { Suggestion } from '../../game/suggestions.ts';
import { boardMessage } from '../board/board-message.ts';
import { MAX_OPTION_TEXT, MAX_OPTIONS } from '../message.ts';
import { described, starsText, type Text, translated } from '../text.ts';
import { LOOK, MODE, suggestedText, THEME } from './options.ts';
import type { Subcommand } from './subcommand.ts';

export function labelOf({ name, title, stars, unfinished }: Suggestion, text: Text): string {
  const parts = [
    name,
    title && translated(text, title),
    stars > 0 && starsText(stars),
    unfinished && text.suggestion.unfinished(unfinished),
  ];
  return shorten(parts.filter(Boolean).join(' · '), MAX_OPTION_TEXT);
}

export const start: Subcommand = {
  name: 'start',
  options: [
    { type: ApplicationCommandOptionType.String, name: 'level', ...described('level'), autocomplete: true },
    LOOK.definition,
    MODE.definition,
    THEME.definition,
  ],

  async run(request, options) {
    const started = await request.sokoban.start(request.actor, {
      level: suggestedText(options, 'level'),
      look: LOOK.read(options),
      mode: MODE.read(options),
      theme: THEME.read(options),
    });
    return boardMessage(started, request);
  },

  async suggest({ sokoban, actor, text }, options) {
    const suggestions = await sokoban.suggest(
      actor,
      options.getFocused(),
      MODE.read(options) ?? 'together',
      MAX_OPTIONS,
    );
    return suggestions.map((suggestion) => ({ name: labelOf(suggestion, text), value: suggestion.value }));
  },
};
