import type { Direction, Fault, TypingProblem } from '../engine/types.ts';
import type { Mode } from './types.ts';

/** In each, `level` is text that `start` accepts as its level. */
export type Refusal =
  | {
      readonly code:
        | 'no-game'
        | 'game-gone'
        | 'nothing-to-undo'
        | 'no-next-level'
        | 'cannot-show'
        | 'contended'
        | 'already-won'
        | 'solver-busy'
        | 'solver-stopped'
        | 'hint-overtaken'
        | 'typing-overtaken'
        | 'not-at-start';
    }
  /** `room` is the moves that would still fit. */
  | { readonly code: 'history-full'; readonly limit: number; readonly room: number }
  | { readonly code: 'unreadable-moves'; readonly problem: TypingProblem }
  | { readonly code: 'blocked'; readonly direction: Direction }
  | { readonly code: 'not-yours'; readonly starter: string; readonly level: string }
  | { readonly code: 'channel-busy'; readonly level: string }
  | {
      readonly code: 'set-aside';
      readonly level: string;
      readonly mode: Mode;
      readonly offer: 'resume' | 'replay' | undefined;
    }
  | {
      readonly code: 'unknown-level' | 'unknown-pack';
      readonly text: string;
      readonly packs: readonly string[];
    }
  | { readonly code: 'no-such-number'; readonly pack: string; readonly number: number; readonly last: number }
  | {
      readonly code: 'broken-level';
      readonly pack: string;
      readonly number: number;
      readonly fault: Fault;
    };

/** The request was understood and turned down. Nothing was changed. */
export class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.code);
  }
}

/** The request had already been carried out, and answered, on an earlier delivery. */
export class AlreadyHandled extends Error {}

export { StoreUnavailableError } from '../store/errors.ts';
export { JobFailed } from '../workers/pool.ts';
