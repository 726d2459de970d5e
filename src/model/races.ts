import type { Difficulty } from '../engine/types.ts';
import type { LevelRecord, RaceSource } from './levels.ts';

export interface RaceSetup {
  readonly channel: string;
  readonly difficulty: Difficulty;
  /** The language of the public message. */
  readonly locale: string;
  readonly openedAt: number;
  /** What the bot may do in the channel. */
  readonly canDraw: boolean;
  readonly seesChannel: boolean;
}

export interface RaceFinish {
  /** From the start to the winning press, by Discord's clock. */
  readonly ms: number;
  /** The id of that press, which orders two in the same millisecond. */
  readonly request: string;
  readonly lurd: string;
}

export interface Racer {
  readonly user: string;
  readonly joinedAt: number;
  readonly locale: string;
  /** The encrypted token that can send them their board. It is deleted once that is done. */
  readonly token?: string;
  readonly game?: string;
  readonly finish?: RaceFinish;
  readonly hasQuit: boolean;
  /** Their boxes on goals when the race ended. */
  readonly placed?: number;
}

/** The public message, and the latest way to edit it. */
export interface RaceMessage {
  readonly id: string;
  /** An encrypted interaction token, and what that token calls the message. */
  readonly token: string;
  readonly target: string;
  readonly at: number;
}

export interface Race {
  readonly id: string;
  /** Changes with the racers, the start, each finish and the end. */
  readonly version: number;
  readonly setup: RaceSetup;
  /** In the order of joining. */
  readonly racers: readonly Racer[];
  /** Present once it has started. */
  readonly level?: LevelRecord & { readonly source: RaceSource };
  readonly isClosed: boolean;
  /** Absent once the message shows the end. */
  readonly message?: RaceMessage;
  readonly isShown: boolean;
  /** The id of the latest lobby that its Rematch button opened. */
  readonly rematch?: string;
}
