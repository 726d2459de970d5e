/** One result of a check of the setup. */
export interface Diagnosis {
  /** With `warn`, the bot can still run. */
  readonly status: 'ok' | 'warn' | 'fail';
  readonly message: string;
  readonly fix?: string;
}

export const ok = (message: string): Diagnosis => ({ status: 'ok', message });
export const warn = (message: string, fix: string): Diagnosis => ({ status: 'warn', message, fix });
export const fail = (message: string, fix: string): Diagnosis => ({ status: 'fail', message, fix });
