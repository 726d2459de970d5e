// The options of slash commands, and their autocomplete.

import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import type { LevelSuggestion, PackSuggestion } from '../../game/levels/suggestions.ts';
import { shorten } from '../../game/text.ts';
import type { BoardStyle, Mode, Preferences } from '../../model/settings.ts';
import { THEME_NAMES } from '../../render/themes.ts';
import { MAX_OPTION_TEXT, MAX_OPTIONS } from './components.ts';
import { joinParts } from './format.ts';
import { localizedChoices, localizedDescription, starsText, type Text, translateLevelText } from './text.ts';

export type OptionChoices = { name: string; value: string }[];
type OptionReader = { getString(name: string): string | null };
type OptionRules = {
  required?: true;
  autocomplete?: true;
  max_length?: number;
  min_value?: number;
  max_value?: number;
};

export interface SlashOption {
  readonly definition: APIApplicationCommandBasicOption;
}

/** `key` names the option's description in the language files. */
export function option(
  type: keyof typeof ApplicationCommandOptionType,
  name: string,
  key: keyof Text['commands'],
  rules?: OptionRules | { channel_types: number[] } | { choices: OptionChoices },
): SlashOption {
  const described = { name, ...localizedDescription(key) };
  return { definition: { type: ApplicationCommandOptionType[type], ...described, ...rules } } as SlashOption;
}

/** A text option with a fixed list of values. */
export function choiceOption<Value extends keyof Text['choices']>(
  name: keyof Text['commands'],
  values: readonly Value[],
) {
  const find = (text: string | null): Value | undefined => values.find((value) => value === text);
  const read = (options: OptionReader): Value | undefined => find(options.getString(name));
  return { ...option('String', name, name, { choices: localizedChoices(values) }), values, find, read };
}

export const BOARD_STYLE = choiceOption<BoardStyle>('board', ['image', 'emoji']);
export const MODE = choiceOption<Mode>('mode', ['together', 'solo', 'private']);
export const THEME = choiceOption('theme', THEME_NAMES);

export const readPreferences = (options: OptionReader): Preferences => ({
  look: BOARD_STYLE.read(options),
  theme: THEME.read(options),
});

/** A command that was pasted or edited may contain a suggestion's label instead of its value. */
export const readSuggested = (options: OptionReader, name: string): string | undefined =>
  options.getString(name)?.split(' · ')[0]?.trim() || undefined;

export const nameChoices = (names: readonly string[]): OptionChoices =>
  names.slice(0, MAX_OPTIONS).map((name) => ({ name, value: name }));

export function levelChoices(suggestions: readonly LevelSuggestion[], text: Text): OptionChoices {
  return suggestions.map(({ name, title, chapter, stars, unfinished, value }) => {
    const label = joinParts(
      name,
      title && translateLevelText(text, title),
      chapter && translateLevelText(text, chapter),
      stars > 0 && starsText(stars),
      unfinished && text.suggestion.unfinished(unfinished),
    );
    return { name: shorten(label, MAX_OPTION_TEXT), value };
  });
}

export function packChoices(suggestions: readonly PackSuggestion[], text: Text): OptionChoices {
  return suggestions.map(({ value, pack, chapter }) => ({
    name: chapter ? translateLevelText(text, chapter) : pack,
    value,
  }));
}
