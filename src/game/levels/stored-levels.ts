import { LRUCache } from 'lru-cache';
import type { Level } from '../../engine/types.ts';
import { readLevel } from '../../engine/validate.ts';
import type { LevelRecord } from '../../model/levels.ts';

/** About 5,000 levels of 10×10. */
const CACHED_SQUARES = 500_000;

/** Every press needs its level, and parsing one validates all of it. */
const cache = new LRUCache<string, Level>({
  maxSize: CACHED_SQUARES,
  sizeCalculation: ({ tiles }) => tiles.length,
});

export function tryParseLevel(rows: readonly string[]): Level | undefined {
  const key = rows.join('\n');
  const known = cache.get(key);
  if (known) return known;
  const level = readLevel(rows);
  if (!level.ok) return undefined;
  cache.set(key, level.value);
  return level.value;
}

export function parseStoredLevel({ id, rows }: Pick<LevelRecord, 'id' | 'rows'>): Level {
  const level = tryParseLevel(rows);
  if (!level) throw new Error(`The stored level ${id} is unreadable`);
  return level;
}
