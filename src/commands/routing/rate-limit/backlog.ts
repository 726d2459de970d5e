/** A smaller backlog is never an overload, however old it is: it may consist of searches. */
const MIN_OVERLOAD = 64;
const MAX_WAITING = 200;
const MAX_WAIT_MS = 400;
/** Without a cooldown, each pause in an overload would admit a burst that takes a second to serve. */
const COOLDOWN_MS = 1000;

/** The interactions that were admitted and have no answer yet. */
export class Backlog {
  /** Arrival times, oldest first. */
  private readonly waiting = new Map<string, number>();
  private cooldownEndsAt = -Infinity;
  /** The least age since the backlog was last empty. Ages count from it, so that the clock's error drops out. */
  private leastAge = 0;

  /** Adds an interaction, unless answers would risk being late. A refusal starts the cooldown. */
  tryAdd(interaction: string, now: number, age: number): boolean {
    this.leastAge = this.waiting.size === 0 ? age : Math.min(this.leastAge, age);
    const isOverloaded = this.isOverloaded(now, age - this.leastAge);
    if (isOverloaded) this.cooldownEndsAt = now + COOLDOWN_MS;
    else this.waiting.set(interaction, now);
    return !isOverloaded;
  }

  remove(interaction: string): void {
    this.waiting.delete(interaction);
  }

  /** The new interaction's `delay` reveals a queue that is still in the gateway's socket. */
  private isOverloaded(now: number, delay: number): boolean {
    if (this.waiting.size < MIN_OVERLOAD) return false;
    if (now < this.cooldownEndsAt || this.waiting.size >= MAX_WAITING || delay > MAX_WAIT_MS) return true;
    let overdue = 0;
    for (const at of this.waiting.values()) {
      if (now - at <= MAX_WAIT_MS) return false;
      if (++overdue === MIN_OVERLOAD) break;
    }
    return true;
  }
}
