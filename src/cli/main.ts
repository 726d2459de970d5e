import { parseArgs } from 'node:util';
import { UsageError } from './log.ts';

const USAGE = `Usage: sokoban-bot [command]

  (no command)         run if DISCORD_TOKEN is set, else playground
  run                  run the bot on Discord
  playground           play the bot in a browser, on a local stand-in for Discord
  check FILE [--json]  say which levels of an XSB file can be played, and why not

Settings come from the environment and from .env; .env.example lists them.`;

function readArguments(args: string[]): {
  positionals: string[];
  values: { json?: boolean; help?: boolean };
} {
  try {
    const options = { json: { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } as const;
    return parseArgs({ args, options, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split('. ')[0]}. See sokoban-bot --help.`);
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
  if (command === 'check') {
    if (rest[0] === undefined || rest.length > 1)
      throw new UsageError('check takes one file: sokoban-bot check FILE');
    return (await import('./check.ts')).check(rest[0], values.json ?? false);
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
