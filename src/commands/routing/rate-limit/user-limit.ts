import { LRUCache } from 'lru-cache';

export const DEFAULT_USER_RATE = 20;
const BURST_SECONDS = 5;
/** Two, because a press can arrive before Discord's response to the previous answer does. */
const FREE_IN_FLIGHT = 2;
const USERS_REMEMBERED = 10_000;

/**
 * A token bucket for each user. Someone who waits for each answer cannot crowd out others, so only
 * interactions sent while earlier ones are still unacknowledged count against it.
 */
export class UserLimit {
  private readonly inFlight = new Map<string, number>();
  private readonly allowances = new LRUCache<string, { left: number; at: number }>({ max: USERS_REMEMBERED });

  /** `rate` is in interactions a second. With 0 there is no limit. */
  constructor(private readonly rate: number) {}

  /** Returns whether the interaction is within the limit. Either way, `leave` must follow. */
  enter(user: string, now: number): boolean {
    const earlier = this.inFlight.get(user) ?? 0;
    this.inFlight.set(user, earlier + 1);
    if (earlier < FREE_IN_FLIGHT || this.rate === 0) return true;

    const burst = this.rate * BURST_SECONDS;
    const { left, at } = this.allowances.get(user) ?? { left: burst, at: now };
    const allowance = Math.min(burst, left + ((now - at) / 1000) * this.rate);
    this.allowances.set(user, { left: allowance >= 1 ? allowance - 1 : allowance, at: now });
    return allowance >= 1;
  }

  leave(user: string): void {
    const others = (this.inFlight.get(user) ?? 1) - 1;
    if (others === 0) this.inFlight.delete(user);
    else this.inFlight.set(user, others);
  }
}
