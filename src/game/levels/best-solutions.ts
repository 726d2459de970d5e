import { LRUCache } from 'lru-cache';
import type { BestSolution, LevelRecord, Par } from '../../model/levels.ts';
import { serverPackId } from './level-kinds.ts';

const CACHED_MOVES = 4_000_000;
const CACHE_MS = 24 * 60 * 60_000;

export function toPar({ solution, proven }: BestSolution): Par | undefined {
  return solution === undefined ? undefined : { moves: solution.length, proven };
}

type LevelIdentity = Pick<LevelRecord, 'id' | 'source'>;

/** Two packs with the same board each have their own solution, as in Redis. */
export const solutionKey = (level: LevelIdentity): string => `${serverPackId(level) ?? ''} ${level.id}`;

/** The best known solutions in this process's memory. */
export class BestSolutions {
  /** Those of the levels that every server has are kept for good. */
  private readonly shared: Map<string, BestSolution | undefined>;
  /** Those of members' levels come from Redis again at each start, hint and win. */
  private readonly recent = new LRUCache<string, BestSolution>({
    maxSize: CACHED_MOVES,
    sizeCalculation: ({ solution = '' }) => solution.length + 200,
    ttl: CACHE_MS,
    ttlAutopurge: true,
  });

  constructor(sharedLevels: readonly LevelRecord[]) {
    this.shared = new Map(sharedLevels.map(({ id }) => [id, undefined]));
  }

  isShared(id: string): boolean {
    return this.shared.has(id);
  }

  get(level: LevelIdentity): BestSolution | undefined {
    return this.isShared(level.id) ? this.shared.get(level.id) : this.recent.get(solutionKey(level));
  }

  /** Keeps the shorter solution, any proof and the longer search. */
  add(level: LevelIdentity, found: BestSolution): void {
    const known = this.get(level) ?? found;
    const [moves, knownMoves] = [found.solution?.length ?? Infinity, known.solution?.length ?? Infinity];
    const best = moves < knownMoves || (moves === knownMoves && found.proven) ? found : known;
    const merged = { ...best, seconds: Math.max(known.seconds, found.seconds) };
    if (this.isShared(level.id)) this.shared.set(level.id, merged);
    else this.recent.set(solutionKey(level), merged);
  }

  isUnsolvable(level: LevelIdentity): boolean {
    const best = this.get(level);
    return best?.proven === true && best.solution === undefined;
  }

  /** The better of the known solution's par and the one in the level's own record. */
  par(level: LevelIdentity & Pick<LevelRecord, 'par'>): Par | undefined {
    const [{ par }, best] = [level, this.get(level)];
    const known = best && toPar(best);
    if (!par || !known) return par ?? known;
    return known.moves < par.moves || (known.moves === par.moves && known.proven) ? known : par;
  }
}
