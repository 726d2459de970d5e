import type { PlaygroundSetup } from '../protocol.ts';

export function localised(setup: PlaygroundSetup, locale = ''): PlaygroundSetup {
  const pick = (translations: Partial<Record<string, string>> | null | undefined, english: string): string =>
    translations?.[locale] ?? english;
  const commands = setup.commands.map((command) => ({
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
  return { ...setup, commands };
}
