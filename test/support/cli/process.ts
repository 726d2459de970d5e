import { once } from 'node:events';
import { connect } from 'node:net';
import { inject, onTestFinished } from 'vitest';
import { scratch } from '../scratch.ts';
import { SOURCE_BIN, startProgram } from './program.ts';

/** The build that the global setup made, or the source in a tier that has none. */
export const BIN = inject('builtBin') ?? SOURCE_BIN;

/** Runs `sokoban-bot` away from any `.env`, with only the settings given. */
export function runCli(args, settings = {}, cwd = scratch()) {
  return runProgram(process.execPath, [BIN, ...args], settings, cwd);
}

/** Starts a program, and stops it when the test ends. */
export function runProgram(program, args, settings, cwd) {
  const run = startProgram(program, args, settings, cwd);
  onTestFinished(() => run.stop());
  return run;
}

export function isListening(socket) {
  const connection = connect(socket);
  return once(connection, 'connect').then(
    () => Boolean(connection.destroy()),
    () => false,
  );
}
