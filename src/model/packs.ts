import type { Fault } from '../engine/types.ts';
import type { LevelRecord } from './levels.ts';
import type { Importers } from './settings.ts';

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
  | { readonly kind: 'not-allowed'; readonly importers: Importers }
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
  /** The file held only levels that are here already. */
  | { readonly kind: 'solutions'; readonly refused: readonly RefusedLevel[] }
  | { readonly kind: 'all-refused'; readonly refused: readonly RefusedLevel[] }
  | { readonly kind: 'stopped'; readonly problem: PackProblem };

/** What became of a file's solutions of levels that were here already. */
export interface SolutionsReport {
  /** Counts of levels. */
  readonly solved: number;
  readonly improved: number;
  /** The levels with a solution that does not win: each one's number in the file, and its name here. */
  readonly failed: readonly { readonly number: number; readonly level: string }[];
}

/** A member's latest import. */
export interface ImportRecord {
  readonly id: string;
  readonly file: string;
  readonly state: ImportState;
  readonly solutions?: SolutionsReport;
}
