import { LRUCache } from 'lru-cache';
import type { BestSolution, LevelRecord, Par } from '../../model/levels.ts';

const CACHED_MOVES = 4_000_000;
const CACHE_MS = 24 * 60 * 60_000;

export function toPar({ solution, proven }: BestSolution): Par | undefined {
  return solution === undefined ? undefined : { moves: solution.length, proven };
}

/** The best known solutions in this process's memory, by level id. */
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

  get(id: string): BestSolution | undefined {
    return this.shared.get(id) ?? this.recent.get(id);
  }

  /** Keeps the shorter solution, any proof and the longer search. */
  add(id: string, found: BestSolution): void {
    const known = this.get(id) ?? found;
    const [moves, knownMoves] = [found.solution?.length ?? Infinity, known.solution?.length ?? Infinity];
    const best = moves < knownMoves || (moves === knownMoves && found.proven) ? found : known;
    (this.isShared(id) ? this.shared : this.recent).set(id, {
      ...best,
      seconds: Math.max(known.seconds, found.seconds),
    });
  }

  isUnsolvable(id: string): boolean {
    const best = this.get(id);
    return best?.proven === true && best.solution === undefined;
  }

  /** The better of the known solution's par and the one in the level's own record. */
  par({ id, par }: Pick<LevelRecord, 'id' | 'par'>): Par | undefined {
    const best = this.get(id);
    const known = best && toPar(best);
    if (!par || !known) return par ?? known;
    return known.moves < par.moves || (known.moves === par.moves && known.proven) ? known : par;
  }
}
