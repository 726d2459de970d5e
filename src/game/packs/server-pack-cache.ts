import { LRUCache } from 'lru-cache';
import type { Fault } from '../../engine/types.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { KeptLevel, PackHeader, PackLevel, RefusedLevel } from '../../model/packs.ts';
import type { Scope } from '../../store/keys.ts';
import type { PackIndex, StoredPack } from '../../store/levels/pack-store.ts';
import type { Store } from '../../store/store.ts';
import type { Catalogue } from '../levels/catalogue.ts';
import { findFreeName, type Pack } from '../levels/pack.ts';
import { isSpecialName } from '../levels/special-names.ts';
import { SingleFlight } from '../single-flight.ts';
import { normalise } from '../text.ts';
import { UNSOLVABLE } from './prove-levels.ts';

/** Long enough to browse a pack. Moves do not need it, and loading it again takes one command. */
const IDLE_MS = 60_000;

export const UNDECIDED: Fault = {
  code: 'undecided',
  message: 'nobody has solved it yet, so only the person who imported it can start it',
};

/** A pack that a server's member added. */
export interface ServerPack {
  /** Its name is the one that players type, which may differ from the stored one. */
  readonly header: PackHeader;
  readonly kept: readonly KeptLevel[];
  readonly refused: readonly RefusedLevel[];
  /** The levels with a solution, for everyone. */
  readonly published: Pack;
  /** With the undecided levels, for its owner. */
  readonly whole: Pack;
}

function buildServerPack(header: PackHeader, { levels: stored, proofs, unsolvable }: StoredPack): ServerPack {
  const levels = stored.map(
    (level): PackLevel =>
      'fault' in level || !unsolvable.has(level.id)
        ? level
        : { number: level.number, title: level.title, fault: UNSOLVABLE },
  );
  const refused = levels.filter((level) => 'fault' in level);
  const kept = levels.flatMap((level): KeptLevel[] => {
    if ('fault' in level) return [];
    const solution = level.solution === undefined ? proofs.get(level.id) : undefined;
    return [solution ? { ...level, solution, par: { moves: solution.length, proven: false } } : level];
  });
  const records = kept.map(
    ({ solution: _solution, hasGap: _hasGap, ...level }): LevelRecord => ({
      ...level,
      pack: header.name,
      source: { kind: 'server', pack: header.id },
    }),
  );
  const broken = refused.map(({ number, fault }) => [number, fault] as const);
  const hidden = records.flatMap(({ number, par }) => (par ? [] : [[number, UNDECIDED] as const]));
  const whole = { id: header.id, name: header.name, levels: records, broken: new Map(broken), solutions: [] };
  const published = {
    ...whole,
    levels: records.filter(({ par }) => par),
    broken: new Map([...broken, ...hidden]),
  };
  return { header, kept, refused, whole, published };
}

/** Loads servers' packs from Redis, and keeps those in use in memory until their revision changes. */
export class ServerPackCache {
  private readonly cache: LRUCache<string, ServerPack>;
  private readonly loads = new SingleFlight<ServerPack>();

  /** `maxBytes` is measured in stored JSON. The parsed packs take a few times as much memory. */
  constructor(
    private readonly store: Store,
    private readonly catalogue: Catalogue,
    maxBytes: number,
  ) {
    this.cache = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ header }) => header.bytes,
      ttl: IDLE_MS,
      ttlAutopurge: true,
      updateAgeOnGet: true,
    });
  }

  /** Whether a server's pack of this name would hide a level that every server has. */
  isReserved(name: string): boolean {
    return isSpecialName(name) || this.catalogue.hasExactName(name);
  }

  async load(
    scope: Scope,
    { index, only }: { index?: PackIndex; only?: (header: PackHeader) => boolean } = {},
  ): Promise<ServerPack[]> {
    const { packs } = index ?? (await this.store.packs.loadIndex(scope));
    const names = new Set(packs.map(({ name }) => normalise(name)));
    return Promise.all(
      (only ? packs.filter(only) : packs).map(async ({ revision, ...header }) => {
        // The operator may have added a pack of the same name since.
        const name = findFreeName(
          header.name,
          (each) => this.isReserved(each) || (each !== header.name && names.has(normalise(each))),
        );
        const key = `${scope} ${header.id} ${revision} ${name}`;
        return (
          this.cache.get(key) ??
          this.loads.run(key, async () => {
            const pack = buildServerPack(
              { ...header, name },
              await this.store.packs.loadLevels(scope, header.id),
            );
            this.cache.set(key, pack);
            return pack;
          })
        );
      }),
    );
  }

  async findLevel(scope: Scope, packId: string, levelId: string): Promise<KeptLevel | undefined> {
    const [pack] = await this.load(scope, { only: ({ id }) => id === packId });
    return pack?.kept.find(({ id }) => id === levelId);
  }
}
