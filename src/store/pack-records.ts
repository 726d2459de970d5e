// The stored format of what a server's members add: packs, imports and drafts. See records.ts.
import type { Brush, Fault, Sketch } from '../engine/types.ts';
import type { LevelRecord, Par } from './records.ts';

export interface PackHeader {
  readonly id: string;
  readonly name: string;
  /** Who imported it, or made its levels in the editor. */
  readonly owner: string;
  readonly at: number;
  /** The file that it came from. A pack from the editor has none. */
  readonly file?: string | undefined;
  readonly title?: string | undefined;
  /** What counts against the quota: the levels that were not refused, and the bytes of all. */
  readonly levels: number;
  readonly bytes: number;
}

export interface RefusedLevel {
  readonly number: number;
  readonly title?: string | undefined;
  readonly fault: Fault;
}

/** With no solution it is undecided. */
export interface KeptLevel extends Omit<LevelRecord, 'pack' | 'source'> {
  /** Present if the player can walk to the edge of the grid. */
  readonly hasGap?: true | undefined;
  readonly solution?: string | undefined;
}

export type PackLevel = KeptLevel | RefusedLevel;

export type DownloadProblem = 'slow' | 'too-large' | 'expired' | 'elsewhere' | 'broken';

/** Why no pack was added or added to. */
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
  /** The search in hand: a quick one of every level, or a longer one of those that are left. */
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

export interface Draft {
  readonly revision: number;
  /** The editor message that was last pressed. */
  readonly message?: string | undefined;
  readonly sketch: Sketch;
  readonly brush: Brush;
  /** Whether the brush is put down wherever the cursor goes. */
  readonly isDrawing: boolean;
  readonly done: readonly Sketch[];
  readonly undone: readonly Sketch[];
}

/** What the solver made of one version of a draft. */
export type DraftVerdict = { readonly level: string } & (
  | { readonly kind: 'solved'; readonly solution: string; readonly par: Par }
  | { readonly kind: 'unsolvable' | 'unknown' }
);
