import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { eventually } from '../bot/player.ts';

export const SOURCE_BIN = fileURLToPath(new URL('../../../bin/sokoban-bot.js', import.meta.url));
/** Nothing listens here, so a bot that is given no stand-in still cannot reach Discord. */
const NOWHERE = 'http://127.0.0.1:1/api';

/** Starts a program with only the settings given, and collects what it prints. The caller stops it. */
export function startProgram(program, args, settings, cwd) {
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
  return run;
}
