import type { Store } from '../store/store.ts';
import type { Pool } from '../workers/pool.ts';
import { HintSolver } from './hints/hint-solver.ts';
import { KeyedQueue } from './keyed-queue.ts';
import type { Catalogue } from './levels/catalogue.ts';
import { Pars } from './levels/pars.ts';
import { RandomLevels } from './levels/random-levels.ts';
import { ServerPackCache } from './packs/server-pack-cache.ts';
import { RequestQueue } from './request-queue.ts';

/** The operator's settings. */
export interface GameConfig {
  /** How long the solver searches for one level's par. 0 means not at all. */
  readonly parSeconds: number;
  /** How many generated levels of each difficulty are kept ready. */
  readonly randomStock: number;
  /** The most levels that a server's packs may hold. */
  readonly serverLevels: number;
  /** The longest that an import searches one level. */
  readonly importSeconds: number;
  /** How much of servers' packs is kept in memory. */
  readonly packCacheBytes: number;
}

interface ServiceParts {
  readonly store: Store;
  readonly catalogue: Catalogue;
  readonly pool: Pool;
  readonly config: GameConfig;
  readonly warn: (line: string) => void;
  /** Logs an erasure. The line holds no user's id. */
  readonly onErased: (line: string) => void;
  /** For errors that no player is waiting to hear of. */
  readonly onError: (error: unknown) => void;
}

/** What all requests of a process share. */
export interface Services extends ServiceParts {
  readonly pars: Pars;
  readonly hintSolver: HintSolver;
  readonly serverPacks: ServerPackCache;
  readonly randomLevels: RandomLevels;
  readonly requestQueue: RequestQueue;
  /** The solver's searches of drafts, by author. */
  readonly draftQueue: KeyedQueue;
}

export function createServices(parts: ServiceParts): Services {
  const { store, catalogue, pool, config, warn, onError } = parts;
  return {
    ...parts,
    pars: new Pars(store, catalogue, pool, { seconds: config.parSeconds, warn, onError }),
    hintSolver: new HintSolver(store, catalogue, pool),
    serverPacks: new ServerPackCache(store, catalogue, config.packCacheBytes),
    randomLevels: new RandomLevels(store, pool, config.randomStock, onError),
    requestQueue: new RequestQueue(),
    draftQueue: new KeyedQueue(),
  };
}
