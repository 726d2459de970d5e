import type { Interaction } from 'discord.js';
import { Refused } from '../../../game/refusal.ts';
import type { Observer } from '../observer.ts';
import { Backlog } from './backlog.ts';
import { DelayEstimator } from './delay-estimator.ts';
import { UserLimit } from './user-limit.ts';

/** An interaction that took this long to arrive may have expired. */
const LATE_MS = 2500;

// Created once: under load, capturing a stack trace for each would cost more than the answer.
const TOO_FAST = new Refused({ code: 'too-fast' });
const OVERLOADED = new Refused({ code: 'overloaded' });

export interface Admission {
  /** Set if the interaction is not admitted. */
  readonly refusal: Refused | undefined;
  /** How long the interaction seems to have taken to arrive. */
  readonly delay: number;
  readonly mayHaveExpired: boolean;
  /** Call this with the request that acknowledges the interaction. */
  readonly onAcknowledge: (request: Promise<unknown>) => void;
  /** Call this when handling has ended, acknowledged or not. */
  readonly release: () => void;
}

/** Decides which interactions are handled, and tracks each until it is acknowledged. */
export class AdmissionControl {
  private readonly backlog = new Backlog();
  private readonly delays = new DelayEstimator();
  private readonly limit: UserLimit;

  constructor(
    userRate: number,
    private readonly observer: Observer,
  ) {
    this.limit = new UserLimit(userRate);
  }

  admit({ id, user, createdTimestamp }: Interaction): Admission {
    const { backlog, delays, limit } = this;
    const arrivedAt = performance.now();
    const age = Date.now() - createdTimestamp;
    const delay = delays.estimate(age);
    let refusal: Refused | undefined;
    if (!limit.enter(user.id, arrivedAt)) refusal = TOO_FAST;
    else if (!backlog.tryAdd(id, arrivedAt, age)) refusal = OVERLOADED;

    let isReleased = false;
    const release = (): void => {
      if (isReleased) return;
      isReleased = true;
      backlog.remove(id);
      limit.leave(user.id);
    };
    return {
      refusal,
      delay,
      mayHaveExpired: delay > LATE_MS,
      onAcknowledge: (request) => {
        // Discord's response time says nothing about this process's load.
        backlog.remove(id);
        request.then(() => {
          delays.recordAccepted(age);
          this.observer.acknowledged((performance.now() - arrivedAt) / 1000);
          release();
        }, release);
      },
      release,
    };
  }
}
