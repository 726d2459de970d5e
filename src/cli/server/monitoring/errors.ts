import { DiscordAPIError, HTTPError } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { isConnectionFailure } from '../../../commands/gateway/client.ts';
import { LoginError } from '../../../commands/gateway/login.ts';
import type { ErrorDetails } from '../../../commands/routing/observer.ts';
import {
  RedisCommandError,
  StoreSetupError,
  StoreUnavailableError,
  UnreadableGameError,
  WrongTypeError,
} from '../../../store/errors.ts';
import { JobFailed } from '../../../workers/pool.ts';
import { UsageError } from '../../usage-error.ts';
import type { Log, ProgramLog } from './log.ts';

const THROTTLE_MS = 10_000;
const MAX_TRACKED_LINES = 100;

export interface ErrorReport {
  readonly source: 'discord' | 'redis' | 'record' | 'job' | 'network' | 'setup' | 'bug';
  /** Discord's code or status, or the kind of outage. */
  readonly code?: string;
  /** One line for an outside failure, or a stack trace for a bug. */
  readonly line: string;
}

function classifyError(error: unknown): ErrorReport {
  if (!(error instanceof Error)) return { source: 'bug', line: String(error) };
  const line = error.message;
  if (error instanceof DiscordAPIError || error instanceof HTTPError) {
    const code = String('code' in error ? error.code : error.status);
    return {
      source: 'discord',
      code,
      line: `Discord refused a request (${code}): ${line.replaceAll('\n', ' ')}`,
    };
  }
  if (error instanceof StoreUnavailableError) return { source: 'redis', code: error.outage, line };
  if (error instanceof UnreadableGameError || error instanceof WrongTypeError)
    return { source: 'record', line };
  if (error instanceof RedisCommandError) return { source: 'redis', code: 'error', line };
  if (error instanceof JobFailed) return { source: 'job', line };
  if ([UsageError, LoginError, StoreSetupError].some((kind) => error instanceof kind))
    return { source: 'setup', line };
  return isConnectionFailure(error)
    ? { source: 'network', line: `A connection failed: ${line}` }
    : { source: 'bug', line: error.stack ?? line };
}

/** Logs a repeated warning at most once per THROTTLE_MS. In an outage, every press causes the same one. */
export function throttleWarnings(log: Log): Log {
  const recent = new LRUCache<string, { at: number; repeats: number }>({ max: MAX_TRACKED_LINES });
  return {
    info: log.info,
    warn(line, fields) {
      const last = recent.get(line);
      if (last && performance.now() - last.at < THROTTLE_MS) last.repeats++;
      else {
        recent.set(line, { at: performance.now(), repeats: 0 });
        log.warn(line, { ...fields, repeats: last?.repeats });
      }
    },
  };
}

export function logError(log: Log, error: unknown, details?: ErrorDetails): ErrorReport {
  const { line, ...fields } = classifyError(error);
  log.warn(line, { event: 'fault', ...fields, ...details });
  return { line, ...fields };
}

export function logFatal(log: ProgramLog, error: unknown): void {
  const { line, ...fields } = classifyError(error);
  log.error(line, { event: 'fault', ...fields });
}
