import { DiscordAPIError, HTTPError } from 'discord.js';
import { LoginError } from '../commands/bot.ts';
import { StoreSetupError, StoreUnavailableError } from '../store/errors.ts';
import { JobFailed } from '../workers/pool.ts';
import { type Log, UsageError } from './log.ts';

const QUIET_MS = 10_000;

/** One line for what the world did to us, and a stack trace only for a bug of ours. */
export function describeFault(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof DiscordAPIError || error instanceof HTTPError) {
    return `Discord refused a request (${'code' in error ? error.code : error.status}): ${error.message.replaceAll('\n', ' ')}`;
  }
  if (
    [UsageError, LoginError, StoreSetupError, StoreUnavailableError, JobFailed].some(
      (kind) => error instanceof kind,
    )
  ) {
    return error.message;
  }
  const isNetwork =
    'syscall' in error ||
    error.name === 'AbortError' ||
    String(Reflect.get(error, 'code')).startsWith('UND_');
  return isNetwork ? `A connection failed: ${error.message}` : (error.stack ?? error.message);
}

/** Logs faults. One that repeats, as every press does in an outage, is logged once in a while. */
export function faultReporter(log: Log): (error: unknown) => void {
  let last = { line: '', at: 0 };
  return (error) => {
    const line = describeFault(error);
    if (line === last.line && Date.now() - last.at < QUIET_MS) return;
    last = { line, at: Date.now() };
    log.warn(line);
  };
}
