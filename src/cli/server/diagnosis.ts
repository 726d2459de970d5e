export interface Diagnosis {
  /** `warn` leaves the bot able to run. */
  readonly status: 'ok' | 'warn' | 'fail';
  readonly message: string;
  readonly mend?: string;
}

export const ok = (message: string): Diagnosis => ({ status: 'ok', message });
export const warn = (message: string, mend: string): Diagnosis => ({ status: 'warn', message, mend });
export const fail = (message: string, mend: string): Diagnosis => ({ status: 'fail', message, mend });
