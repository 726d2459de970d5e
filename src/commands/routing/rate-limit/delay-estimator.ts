/** A greater age means a wrong clock, not a delay. */
const MAX_AGE_MS = 15 * 60_000;
/** Discord accepts no acknowledgement of an interaction that is older. */
const DEADLINE_MS = 3000;
const SAMPLES = 3;

/**
 * Estimates how long interactions took to arrive, which is long for those replayed after a reconnect.
 * Ages are measured with this machine's clock. Its error is taken to be the least age of the last few
 * interactions that Discord let the bot answer, since a real delay passes and a wrong clock stays.
 */
export class DelayEstimator {
  private clockError = 0;
  private acceptedAges: number[] = [];

  /** Also lowers the known clock error, if this age is smaller. */
  estimate(age: number): number {
    if (Math.abs(age) > MAX_AGE_MS) return 0;
    this.clockError = Math.min(this.clockError, age);
    return age - this.clockError;
  }

  /** Records that Discord accepted the acknowledgement of an interaction that arrived with this age. */
  recordAccepted(age: number): void {
    if (Math.abs(age) > MAX_AGE_MS) return;
    this.acceptedAges = [age, ...this.acceptedAges].slice(0, SAMPLES);
    if (age - this.clockError > DEADLINE_MS) this.clockError = age;
    else if (this.acceptedAges.length === SAMPLES) this.clockError = Math.min(...this.acceptedAges);
  }
}
