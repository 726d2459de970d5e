import type { Brush, FaultCode, Sketch } from '../engine/types.ts';
import type { Par } from './levels.ts';

export interface Draft {
  readonly revision: number;
  /** The editor message that was last pressed. */
  readonly message?: string;
  readonly sketch: Sketch;
  readonly brush: Brush;
  /** Whether the brush paints wherever the cursor goes. */
  readonly isDrawing: boolean;
  readonly done: readonly Sketch[];
  readonly undone: readonly Sketch[];
}

/** The solver's result for one version of a draft. */
export type DraftVerdict = { readonly level: string } & (
  | { readonly kind: 'solved'; readonly solution: string; readonly par: Par }
  | { readonly kind: 'unsolvable' | 'unknown' }
);

export type DraftStatus =
  | { readonly kind: 'invalid'; readonly code: FaultCode }
  | { readonly kind: 'searching' | 'unsolvable' | 'unknown' }
  | { readonly kind: 'solved'; readonly par: Par; readonly solution: string };
