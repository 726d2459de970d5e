import type { DailySource, LevelRecord, LevelSource, RaceSource } from '../../model/levels.ts';
import type { LevelHome } from '../../store/levels/solver-store.ts';
import type { Origin } from '../../store/origin.ts';

type LevelKindName = 'catalogue' | LevelSource['kind'];

interface LevelKind {
  /** Whether a win counts for the leaderboards. Levels that a player can choose or make would be easy points. */
  readonly isRanked: boolean;
  /** Which of its games are shelved when another takes their seat. The rest are deleted. */
  readonly keeps: 'all' | 'unwon' | 'unwon-with-moves';
  /** What Next opens. */
  readonly next: 'in-pack' | 'random' | 'none';
  /** Whether it is only ever played on a private board. */
  readonly isPrivate: boolean;
  /** Whether its win points to today's puzzle. */
  readonly offersDaily: boolean;
}

// biome-ignore format: a table
const LEVEL_KINDS: Readonly<Record<LevelKindName, LevelKind>> = {
  catalogue: { isRanked: true,  keeps: 'all',              next: 'in-pack', isPrivate: false, offersDaily: true },
  daily:     { isRanked: true,  keeps: 'unwon',            next: 'none',    isPrivate: true,  offersDaily: true },
  server:    { isRanked: false, keeps: 'all',              next: 'in-pack', isPrivate: false, offersDaily: true },
  random:    { isRanked: false, keeps: 'unwon-with-moves', next: 'random',  isPrivate: false, offersDaily: true },
  race:      { isRanked: false, keeps: 'unwon',            next: 'none',    isPrivate: true,  offersDaily: false },
  draft:     { isRanked: false, keeps: 'unwon-with-moves', next: 'none',    isPrivate: true,  offersDaily: false },
};

type HasSource = Pick<LevelRecord, 'source'>;

export const levelKind = ({ source }: HasSource): LevelKind => LEVEL_KINDS[source?.kind ?? 'catalogue'];

export const dailySource = ({ source }: HasSource): DailySource | undefined =>
  source?.kind === 'daily' ? source : undefined;

export const raceSource = ({ source }: HasSource): RaceSource | undefined =>
  source?.kind === 'race' ? source : undefined;

/** Whether it is a race's level, and the race's time is up. */
export const isPastRace = (level: HasSource, now: number): boolean =>
  now >= (raceSource(level)?.endsAt ?? Infinity);

export const serverPackId = ({ source }: HasSource): string | undefined =>
  source?.kind === 'server' ? source.pack : undefined;

/** Whether a server's level still waits for its first solution. */
export const isUndecided = ({ source, par }: LevelRecord): boolean => source?.kind === 'server' && !par;

/** The pack or the draft that a member's level belongs to. Only its author can play a draft. */
export function findLevelHome({ source }: HasSource, { scope, user }: Origin): LevelHome | undefined {
  if (source?.kind === 'server') return { scope, holder: { pack: source.pack } };
  return source?.kind === 'draft' ? { scope, holder: { draftOf: user } } : undefined;
}
