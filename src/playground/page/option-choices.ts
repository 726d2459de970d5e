// The values that an option offers without asking the bot, as they are typed and as they are sent.
import type { PlaygroundSetup } from '../protocol.ts';
import type { Option, OptionChoice } from '../stand-in/rules/commands.ts';

export const OPTION_TYPE = { boolean: 5, user: 6, channel: 7, role: 8, attachment: 11 } as const;

export interface FixedChoice extends OptionChoice {
  /** What stands for it in the command line. */
  readonly text: string;
}

export function fixedChoices({ type, choices = [] }: Option, setup: PlaygroundSetup): FixedChoice[] {
  const mentions = (sign: string, list: PlaygroundSetup['roles']): FixedChoice[] =>
    list.map(({ id, name }) => ({ name, value: id, text: sign + name }));
  switch (type) {
    case OPTION_TYPE.boolean:
      return ['True', 'False'].map((name) => ({ name, value: name, text: name }));
    case OPTION_TYPE.user:
      return mentions('@', setup.players);
    case OPTION_TYPE.role:
      return mentions('@', setup.roles);
    case OPTION_TYPE.channel:
      return mentions(
        '#',
        setup.channels.filter(({ kind }) => kind === 'text' || kind === 'thread'),
      );
    default:
      return choices.map((choice) => ({ ...choice, text: String(choice.value) }));
  }
}

const spellings = ({ name, text }: FixedChoice): string[] => [name.toLowerCase(), text.toLowerCase()];

export const startsWith = (choice: FixedChoice, typed: string): boolean =>
  spellings(choice).some((spelling) => spelling.startsWith(typed.toLowerCase()));

/** The value of the choice that was typed by name. Other text is left for the stand-in to check. */
export function resolveChoice(option: Option, typed: string, setup: PlaygroundSetup): string {
  const choice = fixedChoices(option, setup).find((each) => spellings(each).includes(typed.toLowerCase()));
  return choice ? String(choice.value) : typed;
}
