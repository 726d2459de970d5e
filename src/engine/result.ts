import type { FaultCode, FaultLocation, Result } from './types.ts';

export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

export function fail(code: FaultCode, message: string, location?: FaultLocation): Result<never> {
  return { ok: false, fault: { code, message, ...location } };
}
