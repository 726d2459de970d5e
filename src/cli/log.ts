export interface Log {
  info(line: string): void;
  warn(line: string): void;
}

/** The operator's mistake or misfortune, as one line with no stack trace. */
export class UsageError extends Error {}

/** Writes lines with every secret blanked out. Webhook paths hold an interaction's token. */
export function createLog(secrets: readonly string[]): Log {
  const clean = (line: string): string =>
    secrets
      .reduce((text, secret) => text.replaceAll(secret, '[secret]'), line)
      .replace(/(\/(?:webhooks|interactions)\/\d+\/)[\w.-]+/g, '$1[secret]')
      .replace(/[^\P{Cc}\n]/gu, ' ');
  return { info: (line) => console.log(clean(line)), warn: (line) => console.error(clean(line)) };
}
