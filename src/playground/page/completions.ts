import type { PlaygroundSetup } from '../protocol.ts';
import { type CommandLine, parseCommandLine } from './command-line.ts';
import type { SendAction } from './connection.ts';
import { type FixedChoice, fixedChoices, OPTION_TYPE, startsWith } from './option-choices.ts';

export interface Completion {
  readonly label: string;
  readonly detail?: string;
  /** The whole line, once this is picked. */
  readonly line: string;
  /** The option to upload a file for, once this is picked. */
  readonly upload?: string;
}

/** The options not yet given whose names begin with `prefix`, the end of the line. */
function optionNames(line: string, { command, values }: CommandLine, prefix: string): Completion[] {
  const before = line.slice(0, line.length - prefix.length).trimEnd();
  return command.options
    .filter(({ name }) => !(name in values) && name.startsWith(prefix))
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
  setup: PlaygroundSetup,
  send: SendAction,
): Promise<Completion[]> {
  if (!last) return [];
  const { option, at } = last;
  const typed = line.slice(at).trim();
  const suggest = async (): Promise<FixedChoice[]> => {
    const { choices = [] } = await send({
      kind: 'suggest',
      path: command.path,
      values,
      focused: option.name,
    });
    return choices.map((choice) => ({ ...choice, text: String(choice.value) }));
  };
  const choices = option.autocomplete
    ? await suggest()
    : fixedChoices(option, setup).filter((choice) => startsWith(choice, typed));
  const isPicked = line.endsWith(' ') && choices.some(({ text }) => text === typed);
  return isPicked
    ? []
    : choices.map(({ name, text }) => ({ label: name, line: `${line.slice(0, at)}${text} ` }));
}

/** Suggests a command, a value for the last option, or another option. */
export async function completionsFor(
  line: string,
  setup: PlaygroundSetup,
  send: SendAction,
): Promise<Completion[]> {
  if (!line.startsWith('/')) return [];
  const parsed = parseCommandLine(line, setup.commands);
  if (!parsed) {
    const words = line.slice(1).toLowerCase().split(' ');
    return setup.commands
      .filter(({ path }) => words.every((word) => path.includes(word)))
      .map(({ path, description }) => ({ label: `/${path}`, detail: description, line: `/${path} ` }));
  }
  if (!parsed.last) return optionNames(line, parsed, parsed.unnamed);

  const values = await optionValues(line, parsed, setup, send);
  const prefix = /\S\s+(\S*)$/.exec(line.slice(parsed.last.at))?.[1];
  return values.length > 0 || prefix === undefined ? values : optionNames(line, parsed, prefix);
}
