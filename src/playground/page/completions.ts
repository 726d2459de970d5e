import type { PlaygroundSetup } from '../protocol.ts';
import type { Option, OptionChoice } from '../stand-in/rules/commands.ts';
import { type CommandLine, parseCommandLine } from './command-line.ts';
import type { Act } from './connection.ts';

const OPTION_TYPE = { boolean: 5, user: 6, channel: 7, role: 8, attachment: 11 } as const;

export interface Completion {
  readonly label: string;
  readonly detail?: string;
  /** The whole line, once this is picked. */
  readonly line: string;
  /** The option that picking this asks a file for. */
  readonly upload?: string | undefined;
}

function fixedChoices(
  { type, choices = [] }: Option,
  { players, channels, roles }: PlaygroundSetup,
): readonly OptionChoice[] {
  if (type === OPTION_TYPE.boolean) return ['True', 'False'].map((name) => ({ name, value: name }));
  const named = {
    [OPTION_TYPE.user]: players,
    [OPTION_TYPE.channel]: channels.filter(({ kind }) => kind === 'text' || kind === 'thread'),
    [OPTION_TYPE.role]: roles,
  }[type];
  return named?.map(({ id, name }) => ({ name, value: id })) ?? choices;
}

/** The options not yet given whose names begin with `begun`, the end of the line. */
function optionNames(line: string, { command, values }: CommandLine, begun: string): Completion[] {
  const before = line.slice(0, line.length - begun.length).trimEnd();
  return command.options
    .filter(({ name }) => !(name in values) && name.startsWith(begun))
    .map(({ name, description, type }) => ({
      label: name,
      detail: description,
      line: `${before} ${name}:`,
      upload: type === OPTION_TYPE.attachment ? name : undefined,
    }));
}

async function optionValues(
  line: string,
  { command, values, last }: CommandLine,
  setting: PlaygroundSetup,
  act: Act,
): Promise<Completion[]> {
  if (!last) return [];
  const { option, at } = last;
  const typed = line.slice(at).trim();
  const choices = option.autocomplete
    ? ((await act({ kind: 'suggest', path: command.path, values, focused: option.name })).choices ?? [])
    : fixedChoices(option, setting).filter(({ name }) => name.toLowerCase().startsWith(typed.toLowerCase()));
  const isPicked = line.endsWith(' ') && choices.some(({ value }) => String(value) === typed);
  return isPicked
    ? []
    : choices.map(({ name, value }) => ({ label: name, line: `${line.slice(0, at)}${value} ` }));
}

/** What could come next on the line: a command, a value for the last option, or another option. */
export async function completionsFor(
  line: string,
  setting: PlaygroundSetup,
  act: Act,
): Promise<Completion[]> {
  if (!line.startsWith('/')) return [];
  const parsed = parseCommandLine(line, setting.commands);
  if (!parsed) {
    const words = line.slice(1).toLowerCase().split(' ');
    return setting.commands
      .filter(({ path }) => words.every((word) => path.includes(word)))
      .map(({ path, description }) => ({ label: `/${path}`, detail: description, line: `/${path} ` }));
  }
  if (!parsed.last) return optionNames(line, parsed, parsed.loose);

  const values = await optionValues(line, parsed, setting, act);
  const begun = /\S\s+(\S*)$/.exec(line.slice(parsed.last.at))?.[1];
  return values.length > 0 || begun === undefined ? values : optionNames(line, parsed, begun);
}
