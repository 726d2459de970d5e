/** A greater age means a wrong clock, not a delay. */
const MAX_AGE_MS = 15 * 60_000;

/**
 * Estimates how long interactions took to arrive, which is long for those replayed after a reconnect.
 * Ages are measured with this machine's clock, whose error is learned from what Discord accepts.
 */
export class DelayEstimator {
  private clockError = 0;

  /** Also lowers the known clock error, if this age is smaller. */
  estimate(age: number): number {
    if (Math.abs(age) > MAX_AGE_MS) return 0;
    this.clockError = Math.min(this.clockError, age);
    return age - this.clockError;
  }

  /** Records that Discord accepted the acknowledgement of an interaction that seemed late. */
  recordInTime(age: number): void {
    this.clockError = age;
  }
}
