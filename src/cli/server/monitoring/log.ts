import { pino } from 'pino';
import { redact } from '../../redact.ts';

type LogFields = Readonly<Record<string, string | number | undefined>>;

/** A line must make sense without its fields, which appear only in JSON. */
export interface Log {
  info(line: string, fields?: LogFields): void;
  warn(line: string, fields?: LogFields): void;
}

export interface ProgramLog extends Log {
  /** Logs why the program ends. */
  error(line: string, fields?: LogFields): void;
}

/** As text, warnings go to standard error. JSON is one object per line, all on standard output. */
export function createLog(secrets: readonly string[], isJson = false): ProgramLog {
  if (!isJson) {
    const warn = (line: string): void => console.error(redact(line, secrets));
    return { info: (line) => console.log(redact(line, secrets)), warn, error: warn };
  }
  const logger = pino(
    { timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    process.stdout,
  );
  const write =
    (level: keyof ProgramLog): Log['info'] =>
    (line, fields) => {
      const entries = Object.entries({ ...fields, msg: line });
      logger[level](
        Object.fromEntries(
          entries.map(([name, value]) => [name, typeof value === 'string' ? redact(value, secrets) : value]),
        ),
      );
    };
  return { info: write('info'), warn: write('warn'), error: write('error') };
}
