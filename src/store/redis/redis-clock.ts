import type { Redis } from 'ioredis';

/** Polls one node with TIME, and so knows its clock and whether it answers. */
export class RedisClock {
  /** The node's clock minus `performance.now()`. */
  private offset = performance.timeOrigin;
  private askedAt: number | undefined;
  private hasAnswered = false;

  /** Never rejects. */
  async poll(node: Redis | undefined): Promise<void> {
    if (this.askedAt !== undefined) return;
    const askedAt = performance.now();
    this.askedAt = askedAt;
    const reply = await node?.time().catch(() => undefined);
    this.askedAt = undefined;
    this.hasAnswered = reply !== undefined;
    if (!reply) return;
    // The node read its clock between request and reply. An estimate within those bounds is kept.
    const time = Number(reply[0]) * 1000 + Number(reply[1]) / 1000;
    this.offset = Math.max(time - performance.now(), Math.min(this.offset, time - askedAt));
  }

  /** Whether a poll has had no reply for longer than `ms`. */
  isSilentFor(ms: number): boolean {
    return this.askedAt !== undefined && performance.now() - this.askedAt > ms;
  }

  answersWithin(ms: number): boolean {
    return this.hasAnswered && !this.isSilentFor(ms);
  }

  /** The node's time, in milliseconds since 1970. */
  now(): number {
    return performance.now() + this.offset;
  }
}
