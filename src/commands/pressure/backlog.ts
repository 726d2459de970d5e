/** Fewer than this are never a crowd, however long they take: some may be searches. */
const CROWD = 100;
const LONGEST_WAIT_MS = 400;
const MOST_WAITING = 1000;

/** The interactions that were taken on and have no answer yet. It tells when to take on no more. */
export class Backlog {
  /** When each came, the oldest first. */
  private readonly waiting = new Map<string, number>();

  /** Whether a crowd has waited so long that one more would put answers at risk of coming late. */
  isTooLong(now: number): boolean {
    if (this.waiting.size < CROWD) return false;
    if (this.waiting.size >= MOST_WAITING) return true;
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
