import { parseArgs } from 'node:util';
import { UsageError } from './log.ts';
import type { SolveFlags } from './solve.ts';

const USAGE = `Usage: sokoban-bot [command]

  (no command)         run if DISCORD_TOKEN is set, else playground
  run                  run the bot on Discord
  playground           play the bot in a browser, on a local stand-in for Discord
  check FILE [--json]  say which levels of an XSB file can be played, and why not
  solve FILE           solve the levels of an XSB file
    --level N            only level N, counting from 1
    --seconds S          the time for each level (default 10)
    --optimal moves      prove the fewest moves; or --optimal pushes
    --json               print one object for each level

Settings come from the environment and from .env; .env.example lists them.`;

const OPTIONS = {
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  level: { type: 'string' },
  seconds: { type: 'string' },
  optimal: { type: 'string' },
} as const;

function readArguments(args: string[]): { positionals: string[]; values: SolveFlags & { help?: boolean } } {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}. See sokoban-bot --help.`);
  }
}

/** Commands are loaded on demand, so that a quick one does not wait for discord.js. */
async function main(args: string[]): Promise<number> {
  const { positionals, values } = readArguments(args);
  const [command, ...rest] = positionals;
  if (values.help || command === 'help') {
    console.log(USAGE);
    return 0;
  }
  const misplaced = ['level', 'seconds', 'optimal'].find((flag) => flag in values);
  if (misplaced && command !== 'solve')
    throw new UsageError(`--${misplaced} belongs to solve. See sokoban-bot --help.`);
  if (command === 'check' || command === 'solve') {
    const [file] = rest;
    if (file === undefined || rest.length > 1)
      throw new UsageError(`${command} takes one file: sokoban-bot ${command} FILE`);
    if (command === 'solve') return (await import('./solve.ts')).solveFile(file, values);
    return (await import('./check.ts')).check(file, values.json ?? false);
  }
  if ((command === undefined || command === 'run' || command === 'playground') && rest.length === 0) {
    return (await import('./serve.ts')).serve(command);
  }
  throw new UsageError(`Unknown command "${positionals.join(' ')}". See sokoban-bot --help.`);
}

// A reader such as `head`, or a terminal that was closed, may go away before the output ends.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

const code = await main(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  return 1;
});
// A connection that was given up on mid-attempt must not keep the process alive.
process.stdout.write('', () => process.exit(code));
