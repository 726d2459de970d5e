import { runProgram } from './program.ts';
import { UsageError } from './usage-error.ts';

// A reader such as `head`, or a closed terminal, may go away before the output ends.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

await runProgram(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
});
// Exit once the output is flushed: an abandoned connection attempt must not keep the process alive.
process.stdout.write('', () => process.exit());
