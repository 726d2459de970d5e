import type { LeafCommand, Option } from '../stand-in/rules/commands.ts';

/** A parsed line, such as `/sokoban start level:classics 1 mode:solo`. */
export interface CommandLine {
  readonly command: LeafCommand;
  readonly values: Readonly<Record<string, string>>;
  /** The last option named, whose value runs to the end of the line, and where that value starts. */
  readonly last: { readonly option: Option; readonly at: number } | undefined;
  /** Text after the command that belongs to no option. */
  readonly unnamed: string;
}

export function parseCommandLine(line: string, commands: readonly LeafCommand[]): CommandLine | undefined {
  const command = commands.find(({ path }) => `${line} `.startsWith(`/${path} `));
  if (!command) return undefined;

  const named = [...line.matchAll(/ ([^\s:]+):/g)].flatMap(({ 0: label, 1: name, index }) => {
    const option = command.options.find((each) => each.name === name);
    return option ? [{ option, from: index, at: index + label.length }] : [];
  });
  const values = named.map(({ option, at }, index) => [
    option.name,
    line.slice(at, named[index + 1]?.from).trim(),
  ]);
  return {
    command,
    values: Object.fromEntries(values),
    last: named.at(-1),
    unnamed: line.slice(command.path.length + 1, named[0]?.from).trim(),
  };
}
