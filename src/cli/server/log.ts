import { pino } from 'pino';

export const LOG_FORMATS = ['text', 'json'] as const;
export type LogFormat = (typeof LOG_FORMATS)[number];

type LogFields = Readonly<Record<string, string | number | undefined>>;

/** A line tells people all that they need. Its fields are for machines, and show only in JSON. */
export interface Log {
  info(line: string, fields?: LogFields): void;
  warn(line: string, fields?: LogFields): void;
}

export interface ProgramLog extends Log {
  /** Why the program ends. */
  error(line: string, fields?: LogFields): void;
}

/** The operator's mistake or misfortune, as one line with no stack trace. */
export class UsageError extends Error {}

/** Blanks out every secret. Webhook paths hold an interaction's token. */
export function redact(line: string, secrets: readonly string[]): string {
  return secrets
    .reduce((text, secret) => text.replaceAll(secret, '[secret]'), line)
    .replace(/(\/(?:webhooks|interactions)\/\d+\/)[\w.-]+/g, '$1[secret]')
    .replace(/[^\P{Cc}\n]/gu, ' ');
}

/** Text has its warnings on standard error. JSON is one object a line, all on standard output. */
export function createLog(secrets: readonly string[], format: LogFormat = 'text'): ProgramLog {
  const clean = (line: string): string => redact(line, secrets);
  if (format === 'text') {
    const warn = (line: string): void => console.error(clean(line));
    return { info: (line) => console.log(clean(line)), warn, error: warn };
  }

  const logger = pino(
    { timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    process.stdout,
  );
  const cleanFields = (fields: LogFields = {}): LogFields =>
    Object.fromEntries(
      Object.entries(fields).map(([name, value]) => [name, typeof value === 'string' ? clean(value) : value]),
    );
  return {
    info: (line, fields) => logger.info(cleanFields(fields), '%s', clean(line)),
    warn: (line, fields) => logger.warn(cleanFields(fields), '%s', clean(line)),
    error: (line, fields) => logger.error(cleanFields(fields), '%s', clean(line)),
  };
}
