/** An age past this tells of a wrong clock, and not of a delay. */
const UNBELIEVABLE_MS = 15 * 60_000;

/**
 * Tells how long interactions took to get here, which is long for those that the gateway replays
 * after a drop. An age is by this machine's clock, whose error is learned from what Discord accepts.
 */
export class DelayEstimator {
  private clockError = 0;

  estimate(age: number): number {
    if (Math.abs(age) > UNBELIEVABLE_MS) return 0;
    this.clockError = Math.min(this.clockError, age);
    return age - this.clockError;
  }

  /** Discord took the acknowledgement of one that seemed late. */
  recordInTime(age: number): void {
    this.clockError = age;
  }
}
