import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { GenerateFlags } from './commands/generate.ts';
import type { RenderFlags } from './commands/render.ts';
import type { SolveFlags } from './commands/solve.ts';
import { UsageError } from './server/log.ts';

const USAGE = `Usage: sokoban-bot [command]

  (no command)         run if DISCORD_TOKEN is set, else playground
  run                  run the bot on Discord
    --json               log one object a line
  playground           play the bot in a browser, on a local stand-in for Discord
  doctor               check the settings, the token, Redis, canvas and the packs, and say how to mend them
    --json               print one object for each finding
  backup FILE          copy all that the private Redis holds to a new file, while the bot runs or not
  restore FILE         put a backup in the place of the private Redis's data, which is kept beside it
  check FILE           say which levels of a file or a folder can be played, and why not
    --seconds S          also prove each level, as an import does, searching for up to S seconds
    --json               print one object for each level
  generate             write a pack of new levels
    --difficulty D       easy, medium, hard or expert
    --count N            how many (default 1)
    --seed S             a number or a word; the same seed gives the same pack
    --out x.xsb          a new file to write, in place of standard output
    --json               one object for each level
  solve FILE           solve the levels of a file
    --level N            only level N, counting from 1
    --seconds S          the time for each level (default 10)
    --optimal moves      prove the fewest moves; or --optimal pushes
    --json               print one object for each level
  render FILE          draw a level of a file
    --out x.png          the position after the moves; or --out x.gif, the moves as an animation
    --level N            level N, counting from 1 (default 1)
    --moves LURD         the moves; for a GIF, the level's Solution line by default
    --theme NAME         warehouse (default), night or contrast
  --version            print the release's number

Settings come from the environment and from .env; .env.example lists them.`;

const OPTIONS = {
  json: { type: 'boolean' },
  version: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  level: { type: 'string' },
  seconds: { type: 'string' },
  optimal: { type: 'string' },
  moves: { type: 'string' },
  out: { type: 'string' },
  theme: { type: 'string' },
  difficulty: { type: 'string' },
  count: { type: 'string' },
  seed: { type: 'string' },
} as const;

const FILE_COMMANDS = ['check', 'solve', 'render', 'backup', 'restore'];

/** The commands that take each flag with a value. */
const TAKERS = {
  level: ['solve', 'render'],
  seconds: ['solve', 'check'],
  optimal: ['solve'],
  moves: ['render'],
  out: ['render', 'generate'],
  theme: ['render'],
  difficulty: ['generate'],
  count: ['generate'],
  seed: ['generate'],
};

function readArguments(args: string[]): {
  positionals: string[];
  values: SolveFlags & RenderFlags & GenerateFlags & { help?: boolean; version?: boolean };
} {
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
  if (values.version) {
    const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');
    console.log((JSON.parse(manifest) as { version: string }).version);
    return 0;
  }
  for (const [flag, takers] of Object.entries(TAKERS)) {
    if (flag in values && !takers.includes(command ?? ''))
      throw new UsageError(`--${flag} belongs to ${takers.join(' and ')}. See sokoban-bot --help.`);
  }
  if (command && FILE_COMMANDS.includes(command)) {
    const [file] = rest;
    if (file === undefined || rest.length > 1)
      throw new UsageError(`${command} takes one file: sokoban-bot ${command} FILE`);
    if (command === 'backup' || command === 'restore')
      return (await import('./commands/backup.ts'))[command](file);
    if (command === 'solve') return (await import('./commands/solve.ts')).solveFile(file, values);
    if (command === 'render') return (await import('./commands/render.ts')).renderFile(file, values);
    return (await import('./commands/check.ts')).check(file, values);
  }
  if (command === 'doctor' && rest.length === 0)
    return (await import('./commands/doctor/checks.ts')).doctor(values);
  if (command === 'generate' && rest.length === 0)
    return (await import('./commands/generate.ts')).generatePack(values);
  if ((command === undefined || command === 'run' || command === 'playground') && rest.length === 0) {
    return (await import('./server/serve.ts')).serve(command, values);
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
