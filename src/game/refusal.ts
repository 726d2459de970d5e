import type { EarlyStop, Fault, TypingProblem } from '../engine/types.ts';
import type { Day } from '../model/daily.ts';
import type { DraftStatus } from '../model/drafts.ts';
import type { PackProblem } from '../model/packs.ts';
import type { RoleProblem } from '../model/posts.ts';
import type { Importers, Mode } from '../model/settings.ts';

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
        | 'overloaded'
        | 'too-fast'
        | 'already-won'
        | 'no-solution'
        | 'solver-busy'
        | 'solver-stopped'
        | 'hint-overtaken'
        | 'typing-overtaken'
        | 'not-at-start'
        | 'generator-busy'
        | 'import-busy'
        | 'pack-gone'
        | 'name-a-level'
        | 'nothing-to-review'
        | 'review-gone'
        | 'challenge-gone'
        | 'already-shared'
        | 'no-reminders'
        | 'race-busy'
        | 'role-in-use'
        | 'no-event'
        | 'no-running-event'
        | 'no-event-levels'
        | 'event-over'
        | 'podium-pending'
        | 'race-alone'
        | 'race-over'
        | 'race-started'
        | 'race-joined'
        | 'race-finished'
        | 'not-racing'
        | 'too-few-racers'
        | 'no-daily-channel'
        | 'pings-everyone'
        | 'not-manager'
        | 'not-installed';
    }
  | { readonly code: 'bad-date'; readonly text: string; readonly today: Day }
  | { readonly code: 'before-first-daily'; readonly first: Day }
  | { readonly code: 'future-daily'; readonly day: Day; readonly today: Day; readonly opensAt: number }
  | { readonly code: 'daily-unsolved'; readonly day: Day }
  | { readonly code: 'held-back'; readonly reason: 'daily' | 'event' | 'race'; readonly until: number }
  | { readonly code: 'event-running' | 'pack-in-event' | 'race-running'; readonly until: number }
  | { readonly code: 'event-done'; readonly hasHelp: boolean }
  | { readonly code: 'bad-range'; readonly text: string; readonly first: number; readonly last: number }
  | { readonly code: 'bad-days' | 'race-full'; readonly most: number }
  | { readonly code: 'unranked-level'; readonly level: string }
  | { readonly code: 'unsolved'; readonly level: string; readonly reference: string }
  | { readonly code: 'no-solutions'; readonly pack: string; readonly reference: string }
  | { readonly code: 'unknown-zone'; readonly text: string }
  | { readonly code: 'no-public-game'; readonly channel: string }
  | { readonly code: 'cannot-post'; readonly channel: string; readonly isThread: boolean }
  | { readonly code: 'role-problem' | 'event-role'; readonly role: string; readonly problem: RoleProblem }
  | { readonly code: 'no-scores'; readonly user: string }
  | { readonly code: 'may-not-add'; readonly importers: Importers }
  | { readonly code: 'not-added'; readonly problem: PackProblem }
  | { readonly code: 'not-your-pack'; readonly owner: string }
  | { readonly code: 'bad-size'; readonly least: number; readonly most: number }
  | { readonly code: 'unreadable-board'; readonly fault: Fault }
  | { readonly code: 'draft-not-ready'; readonly status: DraftStatus }
  | { readonly code: 'already-published'; readonly level: string }
  /** `room` is the moves that would still fit. */
  | { readonly code: 'too-many-games'; readonly isShared: boolean }
  | { readonly code: 'history-full'; readonly limit: number; readonly room: number }
  | { readonly code: 'unreadable-moves'; readonly problem: TypingProblem }
  | { readonly code: 'blocked'; readonly stop: EarlyStop }
  | { readonly code: 'not-yours' | 'event-private'; readonly level: string }
  | {
      readonly code: 'set-aside';
      readonly level: string;
      readonly mode: Mode;
      readonly isWon: boolean;
    }
  | {
      readonly code: 'unknown-level' | 'unknown-pack' | 'unknown-server-pack';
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
