import { readFileSync } from 'node:fs';
import { type CommandUnknownOpts as Command, CommanderError } from '@commander-js/extra-typings';
import { auto, playground, run } from './commands/run.ts';
import { UsageError } from './usage-error.ts';

/** Only the command that runs is loaded. Help loads all, so each imports discord.js, Redis and canvas lazily. */
const COMMANDS = new Map<string, () => Promise<Command>>([
  ['run', async () => run],
  ['playground', async () => playground],
  ['doctor', async () => (await import('./commands/doctor.ts')).doctor],
  ['backup', async () => (await import('./commands/backup.ts')).backup],
  ['restore', async () => (await import('./commands/backup.ts')).restore],
  ['levels', async () => (await import('./commands/levels.ts')).command],
  ['solve', async () => (await import('./commands/solve.ts')).command],
  ['optimize', async () => (await import('./commands/optimize.ts')).command],
  ['render', async () => (await import('./commands/render.ts')).command],
  ['check', async () => (await import('./commands/check.ts')).command],
  ['generate', async () => (await import('./commands/generate.ts')).command],
]);

const loadAllCommands = (): Promise<Command[]> => Promise.all([...COMMANDS.values()].map((load) => load()));
const formatUsage = (command: Command): string =>
  [command.name(), ...command.registeredArguments.map((argument) => argument.name())].join(' ');
const seeHelp = (problem: string): UsageError => new UsageError(`${problem}. See sokoban-bot --help.`);

function formatHelp(commands: readonly Command[]): string {
  const row = (term: string, description: string): string => `  ${term.padEnd(20)} ${description}`;
  return [
    'Usage: sokoban-bot [command]\n',
    row('(no command)', auto.description()),
    ...commands.flatMap((command) => [
      row(formatUsage(command), command.description()),
      ...command.options.map(({ flags, description }) => `  ${row(flags.replace(/[<>]/g, ''), description)}`),
    ]),
    row('--version', "print the release's number"),
    '\nSettings come from the environment and from .env; .env.example lists them.',
  ].join('\n');
}

async function explainParseError({ code, message }: CommanderError, command: Command): Promise<UsageError> {
  if (code === 'commander.missingArgument' || code === 'commander.excessArguments') {
    return command.registeredArguments.length > 0
      ? new UsageError(`${command.name()} takes one file: sokoban-bot ${formatUsage(command)}`)
      : seeHelp(
          `Unknown command "${(command === auto ? command.args : [command.name(), ...command.args]).join(' ')}"`,
        );
  }
  const flag = /'(-[^'= ]+)/.exec(message)?.[1];
  if (code !== 'commander.unknownOption') return seeHelp(`Option '${flag} <value>' argument missing`);
  if (flag === '--json') return seeHelp("Option '--json' does not take an argument");
  const owners = (await loadAllCommands())
    .filter(({ options }) => options.some(({ long }) => long === flag))
    .map((owner) => owner.name());
  return seeHelp(
    owners.length > 0 ? `${flag} belongs to ${owners.join(' and ')}` : `Unknown option '${flag}'`,
  );
}

/** Commander would take the second flag in `--out --json` as the value of the first. */
function rejectFlagsAsValues(command: Command): void {
  for (const [name, value] of Object.entries(command.opts()))
    if (String(value).startsWith('--')) throw seeHelp(`Option '--${name}' argument is ambiguous`);
}

/** Runs a command line. A command fails by throwing `UsageError`, or by setting `process.exitCode`. */
export async function runProgram(args: readonly string[]): Promise<void> {
  // Flags may come before the command's name.
  const nameIndex = args[0]?.startsWith('-')
    ? args.findIndex((arg) => COMMANDS.has(arg) || arg === 'help')
    : 0;
  const name = args[nameIndex] ?? '';
  if (name === 'help' || args.includes('--help') || args.includes('-h'))
    return console.log(formatHelp(await loadAllCommands()));
  if (args.includes('--version'))
    return console.log(
      JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version,
    );

  const command: Command = (await COMMANDS.get(name)?.()) ?? auto;
  // Every command accepts --json, whether or not it has a use for it.
  if (!command.options.some(({ long }) => long === '--json')) command.option('--json');
  await command
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .hook('preAction', rejectFlagsAsValues)
    .parseAsync(command === auto ? args : args.toSpliced(nameIndex, 1), { from: 'user' })
    .catch(async (error: unknown) => {
      throw error instanceof CommanderError ? await explainParseError(error, command) : error;
    });
}
