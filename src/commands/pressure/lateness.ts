const LATE_MS = 2500;
/** An age past this tells of a wrong clock, and not of a delay. */
const UNBELIEVABLE_MS = 15 * 60_000;

/**
 * Tells which interactions may have run out on their way here, as do those that the gateway replays
 * after a drop. An age is by this machine's clock, whose error is learned from what Discord accepts.
 */
export class Lateness {
  private clockError = 0;

  isLate(age: number): boolean {
    if (Math.abs(age) > UNBELIEVABLE_MS) return false;
    this.clockError = Math.min(this.clockError, age);
    return age - this.clockError > LATE_MS;
  }

  /** Discord took the acknowledgement of one that seemed late. */
  noteInTime(age: number): void {
    this.clockError = age;
  }
}
