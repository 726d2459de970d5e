import type { Interaction } from 'discord.js';
import { Refused } from '../../../game/refusal.ts';
import type { Observer } from '../observer.ts';
import { Backlog } from './backlog.ts';
import { DelayEstimator } from './delay-estimator.ts';
import { UserLimit } from './user-limit.ts';

/** An interaction that took this long to arrive may have run out. */
const LATE_MS = 2500;

// Made once: under load, a stack trace for each would cost more than the answer.
const TOO_FAST = new Refused({ code: 'too-fast' });
const OVERLOADED = new Refused({ code: 'overloaded' });

export interface Admission {
  /** Why the interaction is not taken on, if it is not. */
  readonly refusal: Refused | undefined;
  /** Present if it may have run out already. It is called if Discord takes its acknowledgement after all. */
  readonly recordInTime: (() => void) | undefined;
  /** Is given the request that acknowledges it. */
  readonly onAcknowledge: (request: Promise<unknown>) => void;
  /** Its handling has ended, acknowledged or not. */
  readonly release: () => void;
}

/** Decides which interactions are taken on, and follows each until it is acknowledged. */
export class AdmissionControl {
  private readonly backlog = new Backlog();
  private readonly lateness = new DelayEstimator();
  private readonly limit: UserLimit;

  constructor(
    userRate: number,
    private readonly observer: Observer,
  ) {
    this.limit = new UserLimit(userRate);
  }

  admit({ id, user, createdTimestamp }: Interaction): Admission {
    const { backlog, lateness, limit } = this;
    const arrivedAt = performance.now();
    const age = Date.now() - createdTimestamp;
    const delay = lateness.estimate(age);
    const refusal = !limit.enter(user.id, arrivedAt)
      ? TOO_FAST
      : backlog.isTooLong(arrivedAt, delay)
        ? OVERLOADED
        : undefined;
    if (!refusal) backlog.add(id, arrivedAt);

    let hasLeft = false;
    const leave = (): void => {
      if (hasLeft) return;
      hasLeft = true;
      backlog.remove(id);
      limit.leave(user.id);
    };
    return {
      refusal,
      recordInTime: delay > LATE_MS ? () => lateness.recordInTime(age) : undefined,
      onAcknowledge: (request) => {
        // The time that Discord takes is no sign of load here.
        backlog.remove(id);
        request.then(() => {
          this.observer.acknowledged((performance.now() - arrivedAt) / 1000);
          leave();
        }, leave);
      },
      release: leave,
    };
  }
}
