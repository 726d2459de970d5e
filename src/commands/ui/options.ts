import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandStringOption,
  ApplicationCommandOptionType,
} from 'discord.js';
import { DIFFICULTIES } from '../../game/dealer.ts';
import type { Look, Mode, Taste } from '../../game/types.ts';
import { THEME_NAMES } from '../../render/themes.ts';
import { localizedChoices, localizedDescription, type Text } from './text.ts';

interface OptionReader {
  getString(name: string): string | null;
}

interface ChoiceOption<Value> {
  readonly definition: APIApplicationCommandBasicOption;
  readonly values: readonly Value[];
  read(options: OptionReader): Value | undefined;
}

export function choiceOption<Value extends keyof Text['choices']>(
  name: keyof Text['commands'],
  values: readonly Value[],
): ChoiceOption<Value> {
  return {
    definition: {
      type: ApplicationCommandOptionType.String,
      name,
      ...localizedDescription(name),
      choices: localizedChoices(values),
    },
    values,
    read: (options) => values.find((value) => value === options.getString(name)),
  };
}

type TextRules = Pick<APIApplicationCommandStringOption, 'required' | 'max_length'> & { autocomplete?: true };

/** `key` is that of its description. */
export const textOption = (
  name: string,
  key: keyof Text['commands'],
  rules: TextRules,
): APIApplicationCommandBasicOption => ({
  type: ApplicationCommandOptionType.String,
  name,
  ...localizedDescription(key),
  ...rules,
});

export const LOOK = choiceOption<Look>('board', ['image', 'emoji']);
export const MODE = choiceOption<Mode>('mode', ['together', 'solo', 'private']);
export const DIFFICULTY = choiceOption('difficulty', DIFFICULTIES);
export const THEME = choiceOption('theme', THEME_NAMES);

export const readPreferences = (options: OptionReader): Taste => ({
  look: LOOK.read(options),
  theme: THEME.read(options),
});

/** A command that was pasted or edited may carry a suggestion's label in place of its value. */
export const readSuggestedText = (options: OptionReader, name: string): string | undefined =>
  options.getString(name)?.split(' · ')[0]?.trim() || undefined;
