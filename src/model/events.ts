import type { PostChannel, RoleProblem } from './posts.ts';

/** A contest on a pack's levels. A server has one at a time. */
export interface ServerEvent {
  readonly id: string;
  /** With none, it goes by its pack's name. */
  readonly name?: string;
  /** A member's pack is kept by its id alone, since its name may be theirs and must be erased with them. */
  readonly pack: { readonly name: string } | { readonly id: string };
  /** The level numbers that were picked, such as `1–10`. Absent for a whole pack. */
  readonly range?: string;
  readonly levels: number;
  readonly endsAt: number;
  readonly channel: PostChannel;
  /** The role that passes to the winner. */
  readonly role?: string;
}

export interface StoredEvent extends ServerEvent {
  /** Whether its standings are final. That comes a moment after its end. */
  readonly isClosed: boolean;
  /** Present once the role has been dealt with. */
  readonly roleResult?: 'given' | 'no-winner' | RoleProblem;
}

/** An entrant's shortest solve of a level, and of equally short ones the first. */
export interface EventSolve {
  readonly lurd: string;
  /** By Discord's clock. */
  readonly at: number;
}

export interface EventTotals {
  readonly levels: number;
  readonly moves: number;
}

/** Why a win does not count for an event. */
export type EventObstacle = 'hinted' | 'old-moves';

export interface EventOutcome {
  readonly levels: number;
  /** The number that the winner has solved, with this win. */
  readonly solved: number;
  /** The moves of their earlier solve of this level. */
  readonly before?: number;
  readonly obstacle?: EventObstacle;
}
