export interface Finding {
  /** `warn` leaves the bot able to run. */
  readonly status: 'ok' | 'warn' | 'fail';
  readonly message: string;
  readonly mend?: string;
}

export const ok = (message: string): Finding => ({ status: 'ok', message });
export const warn = (message: string, mend: string): Finding => ({ status: 'warn', message, mend });
export const fail = (message: string, mend: string): Finding => ({ status: 'fail', message, mend });
