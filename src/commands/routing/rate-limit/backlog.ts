/** Fewer than this are never a crowd, however long they take: some may be searches. */
const CROWD = 64;
const LONGEST_WAIT_MS = 400;
const MOST_WAITING = 200;
/** Without this, each lull in an overload would let in a burst that takes the process a second to serve. */
const WARY_MS = 1000;

/** The interactions that were taken on and have no answer yet. It tells when to take on no more. */
export class Backlog {
  /** When each came, the oldest first. */
  private readonly waiting = new Map<string, number>();
  /** Until then, no more than a crowd is taken on. */
  private waryUntil = -Infinity;

  /**
   * Whether one more would put answers at risk of coming late: a crowd has waited long, or the newcomer
   * has. Its `delay` is how a queue shows that is still in the gateway's socket.
   */
  isTooLong(now: number, delay: number): boolean {
    if (this.waiting.size < CROWD) return false;
    const isTooLong =
      now < this.waryUntil ||
      this.waiting.size >= MOST_WAITING ||
      delay > LONGEST_WAIT_MS ||
      this.isCrowdOverdue(now);
    if (isTooLong) this.waryUntil = now + WARY_MS;
    return isTooLong;
  }

  private isCrowdOverdue(now: number): boolean {
    let overdue = 0;
    for (const at of this.waiting.values()) {
      if (now - at <= LONGEST_WAIT_MS) return false;
      if (++overdue === CROWD) break;
    }
    return true;
  }

  add(interaction: string, now: number): void {
    this.waiting.set(interaction, now);
  }

  remove(interaction: string): void {
    this.waiting.delete(interaction);
  }
}
