import { Locale, ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { check, parse } from '../errors.ts';
import { isUnique, text } from './components.ts';

const name = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u, 'must be 1 to 32 letters, digits, - or _')
  .refine((value) => value === value.toLowerCase(), 'must be lower case');
const translations = (value: z.ZodString) => z.partialRecord(z.enum(Locale), value).nullish();

const described = {
  name,
  name_localizations: translations(name),
  description: text(100),
  description_localizations: translations(text(100)),
};

export const choice = z.strictObject({
  name: text(100),
  name_localizations: translations(text(100)),
  value: z.union([text(100, 0), z.number()]),
});

const optionFields = z.strictObject({
  type: z.int().min(OptionType.Subcommand).max(OptionType.Attachment),
  ...described,
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: z.array(choice).max(25).optional(),
  channel_types: z.array(z.int()).optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
});

export interface Option extends z.infer<typeof optionFields> {
  options?: Option[];
}

const option: z.ZodType<Option> = optionFields.extend({
  options: z.lazy(() => z.array(option).max(25)).optional(),
});

const idList = (...ids: number[]) => z.array(z.literal(ids)).min(1);

const command = z.strictObject({
  type: z.literal(1).optional(),
  ...described,
  options: z.array(option).max(25).optional(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  contexts: idList(0, 1, 2).nullish(),
  integration_types: idList(0, 1).optional(),
  dm_permission: z.boolean().nullish(),
  nsfw: z.boolean().optional(),
});

export type OptionChoice = z.infer<typeof choice>;
export type Command = z.infer<typeof command>;
export type RegisteredCommand = Command & { readonly id: string };

/** A command with no subcommands left to choose, such as `sokoban start`. */
export interface LeafCommand extends Pick<Option, 'description' | 'description_localizations'> {
  readonly path: string;
  readonly options: readonly Option[];
}

export const isSubcommand = ({ type }: Option): boolean => type <= OptionType.SubcommandGroup;

export function listLeafCommands(parent: Command | Option, before = ''): LeafCommand[] {
  const { description, description_localizations, options = [] } = parent;
  const path = before + parent.name;
  if (!options.some(isSubcommand)) return [{ path, description, description_localizations, options }];
  return options.flatMap((branch) => listLeafCommands(branch, `${path} `));
}

function checkOptions(options: readonly Option[], parent?: OptionType): void {
  check(isUnique(options.map((each) => each.name)), 'option names must differ');
  const isUniform = options.every(isSubcommand) || !options.some(isSubcommand);
  check(isUniform, 'subcommands cannot stand beside plain options');
  for (const [index, each] of options.entries()) {
    const { type, required, autocomplete, choices = [] } = each;
    if (parent === OptionType.SubcommandGroup)
      check(type === OptionType.Subcommand, 'a group holds only subcommands');
    else if (parent === OptionType.Subcommand)
      check(!isSubcommand(each), 'a subcommand holds only plain options');
    else check(parent === undefined, 'a plain option holds no options');

    check(!required || index === 0 || options[index - 1]?.required, 'required options must come first');
    check(!autocomplete || choices.length === 0, 'an option has autocomplete or choices, not both');
    const valueType = {
      [OptionType.String]: 'string',
      [OptionType.Integer]: 'number',
      [OptionType.Number]: 'number',
    }[type];
    check(!autocomplete || valueType, 'only text and numbers have autocomplete');
    const typesMatch = choices.every(({ value }) => typeof value === valueType);
    check(typesMatch, "a choice's value must be of its option's type");
    checkOptions(each.options ?? [], type);
  }
}

function longest(base: string, localised: Partial<Record<string, string>> | null | undefined): number {
  return Math.max(base.length, ...Object.values(localised ?? {}).map((each) => each?.length ?? 0));
}

function countCharacters(part: Command | Option): number {
  const choices = 'choices' in part ? (part.choices ?? []) : [];
  return [
    longest(part.name, part.name_localizations),
    longest(part.description, part.description_localizations),
    ...choices.map((each) => longest(each.name, each.name_localizations) + String(each.value).length),
    ...(part.options ?? []).map(countCharacters),
  ].reduce((sum, size) => sum + size);
}

export function parseCommands(body: unknown): Command[] {
  const commands = parse(z.array(command).max(100), body);
  check(isUnique(commands.map((each) => each.name)), 'command names must differ');
  for (const each of commands) {
    checkOptions(each.options ?? []);
    check(countCharacters(each) <= 8000, `the command ${each.name} is over 8000 characters`);
  }
  return commands;
}
