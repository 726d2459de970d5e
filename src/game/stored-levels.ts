import { LRUCache } from 'lru-cache';
import type { Level } from '../engine/types.ts';
import { readLevel } from '../engine/validate.ts';
import type { LevelRecord } from './types.ts';

/** About 5,000 levels of 10×10. */
const SQUARES_KEPT = 500_000;

/** Every press needs its level, and reading one checks all of it. */
const recent = new LRUCache<string, Level>({
  maxSize: SQUARES_KEPT,
  sizeCalculation: ({ tiles }) => tiles.length,
});

/** Nothing if the rows are no level. */
export function levelIn(rows: readonly string[]): Level | undefined {
  const key = rows.join('\n');
  const known = recent.get(key);
  if (known) return known;
  const level = readLevel(rows);
  if (!level.ok) return undefined;
  recent.set(key, level.value);
  return level.value;
}

export function levelOf({ id, rows }: Pick<LevelRecord, 'id' | 'rows'>): Level {
  const level = levelIn(rows);
  if (!level) throw new Error(`The stored level ${id} is unreadable`);
  return level;
}
