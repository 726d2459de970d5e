import type { Fault } from '../engine/types.ts';
import type { LevelRecord } from './levels.ts';

export interface PackHeader {
  readonly id: string;
  readonly name: string;
  /** Who imported it, or made its levels in the editor. */
  readonly owner: string;
  readonly at: number;
  /** The file that it came from. A pack from the editor has none. */
  readonly file?: string;
  readonly title?: string;
  /** What counts against the quota: the levels that were not refused, and the bytes of all. */
  readonly levels: number;
  readonly bytes: number;
}

export interface RefusedLevel {
  readonly number: number;
  readonly title?: string;
  readonly fault: Fault;
}

/** With no solution it is undecided: only its importer can play it. */
export interface KeptLevel extends Omit<LevelRecord, 'pack' | 'source'> {
  /** Present if the player can walk to the edge of the grid. */
  readonly hasGap?: true;
  readonly solution?: string;
}

export type PackLevel = KeptLevel | RefusedLevel;

export type DownloadProblem = 'slow' | 'too-large' | 'expired' | 'elsewhere' | 'broken';

/** Why no levels were added. */
export type PackProblem =
  | { readonly kind: 'file'; readonly fault: Fault }
  | { readonly kind: 'download'; readonly reason: DownloadProblem }
  | {
      readonly kind: 'quota';
      readonly of: 'packs' | 'own-packs' | 'levels' | 'bytes';
      readonly needed: number;
      readonly free: number;
      readonly limit: number;
    }
  | { readonly kind: 'cancelled' | 'cut-short' | 'failed' };

export interface ImportProgress {
  readonly accepted: number;
  readonly refused: number;
  /** A quick search of every level comes first, then a longer one of those that are left. */
  readonly round: 'reading' | 'quick' | 'long';
  readonly done: number;
  readonly due: number;
}

export type ImportState =
  | ({ readonly kind: 'running' } & ImportProgress)
  | { readonly kind: 'added'; readonly pack: string }
  | { readonly kind: 'all-refused'; readonly refused: readonly RefusedLevel[] }
  | { readonly kind: 'stopped'; readonly problem: PackProblem };

/** A member's latest import. */
export interface ImportRecord {
  readonly id: string;
  readonly file: string;
  readonly state: ImportState;
}
