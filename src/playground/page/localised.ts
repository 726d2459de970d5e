import type { PlaygroundSetup } from '../protocol.ts';

/** The commands as a client in that language lists them. */
export function localised(setting: PlaygroundSetup, locale = ''): PlaygroundSetup {
  const pick = (translations: Partial<Record<string, string>> | null | undefined, english: string): string =>
    translations?.[locale] ?? english;
  const commands = setting.commands.map((command) => ({
    ...command,
    description: pick(command.description_localizations, command.description),
    options: command.options.map((option) => ({
      ...option,
      description: pick(option.description_localizations, option.description),
      choices: option.choices?.map((choice) => ({
        ...choice,
        name: pick(choice.name_localizations, choice.name),
      })),
    })),
  }));
  return { ...setting, commands };
}
