import type { Redis } from 'ioredis';

/** What asking one node for its time, again and again, tells of it: whether it answers, and how its clock stands. */
export class Pulse {
  /** The node's clock less `performance.now()`. */
  private offset = performance.timeOrigin;
  private askedAt: number | undefined;
  private hasAnswered = false;

  /** Never rejects. */
  async take(node: Redis | undefined): Promise<void> {
    if (this.askedAt !== undefined) return;
    const askedAt = performance.now();
    this.askedAt = askedAt;
    const reply = await node?.time().catch(() => undefined);
    this.askedAt = undefined;
    this.hasAnswered = reply !== undefined;
    if (!reply) return;
    // The node read its clock between the question and the answer, so a slow answer moves no good estimate.
    const time = Number(reply[0]) * 1000 + Number(reply[1]) / 1000;
    this.offset = Math.max(time - performance.now(), Math.min(this.offset, time - askedAt));
  }

  /** Whether the node has owed an answer for longer than `ms`. */
  isSilentFor(ms: number): boolean {
    return this.askedAt !== undefined && performance.now() - this.askedAt > ms;
  }

  answersWithin(ms: number): boolean {
    return this.hasAnswered && !this.isSilentFor(ms);
  }

  /** The time on the node's clock, in milliseconds since 1970. */
  now(): number {
    return performance.now() + this.offset;
  }
}
