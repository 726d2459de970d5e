import { type CollectionEntry, replaySavedMoves, type SavedSolutions } from './collection.ts';
import type { Fault } from './types.ts';
import { isOpen, printBoard } from './xsb.ts';

interface LevelLabel {
  readonly number: number;
  readonly title: string | undefined;
}

interface PlayableSummary extends LevelLabel, SavedSolutions {
  readonly rows: readonly string[];
  /** Whether the player can walk to the edge. That is allowed, but may mean that a row was lost. */
  readonly hasGap: boolean;
  readonly author: string | undefined;
  readonly tip: string | undefined;
  /** The chapter that begins with this level. */
  readonly chapter: string | undefined;
  /** What the file claims to have, unverified. */
  readonly claims: 'nothing' | 'solution' | 'proof';
}

/** What a pack needs of an entry: small enough to keep for a whole file and pass between threads. */
export type LevelSummary = PlayableSummary | (LevelLabel & { readonly fault: Fault });

export function summariseEntry(entry: CollectionEntry): LevelSummary {
  const { number, title, author, level, fields } = entry;
  if (!level.ok) return { number, title, fault: level.fault };
  const claimed = fields.get('proven') === 'yes' ? 'proof' : 'solution';
  return {
    number,
    title,
    author,
    rows: printBoard(level.value),
    hasGap: isOpen(level.value),
    tip: fields.get('tip'),
    chapter: fields.get('chapter'),
    ...replaySavedMoves(entry),
    claims: fields.has('solution') ? claimed : 'nothing',
  };
}
