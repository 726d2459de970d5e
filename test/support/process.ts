import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { eventually } from './player.ts';
import { scratch } from './scratch.ts';

export const BIN = fileURLToPath(new URL('../../bin/sokoban-bot.js', import.meta.url));
/** Nothing listens here, so a bot that is given no stand-in still cannot reach Discord. */
export const NOWHERE = 'http://127.0.0.1:1/api';

/** Runs `sokoban-bot` away from any `.env`, with only the settings given. */
export function runCli(args, settings = {}, cwd = scratch()) {
  return runProgram(process.execPath, [BIN, ...args], settings, cwd);
}

export function runProgram(program, args, settings, cwd) {
  const { PATH, HOME, XDG_CACHE_HOME } = process.env;
  const env = { PATH, HOME, XDG_CACHE_HOME, DISCORD_API_URL: NOWHERE, ...settings };
  const child = spawn(program, args, { cwd, env });
  const run = {
    pid: child.pid,
    out: '',
    err: '',
    exited: once(child, 'close').then(([code]) => code),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return run.exited;
    },
    says: (pattern) =>
      eventually(() => pattern.exec(run.out) ?? Promise.reject(new Error(run.out + run.err))),
  };
  child.stdout.on('data', (data) => {
    run.out += data;
  });
  child.stderr.on('data', (data) => {
    run.err += data;
  });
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
