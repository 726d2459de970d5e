import { LRUCache } from 'lru-cache';
import type { Fault } from '../engine/types.ts';
import type { Scope } from '../store/keys.ts';
import type { KeptLevel, PackHeader, PackLevel, RefusedLevel } from '../store/pack-records.ts';
import type { PackIndex } from '../store/pack-store.ts';
import type { Store } from '../store/store.ts';
import { type Catalogue, type Progress, packKey } from './catalogue.ts';
import type { Context } from './context.ts';
import { dailyIn } from './day-names.ts';
import { freeName, type Pack } from './pack.ts';
import type { LevelRecord } from './types.ts';

/** Of stored pack text. What is made of it takes a few times as much. */
const CACHE_BYTES = 32 * 2 ** 20;
/** Long enough to browse a pack. Moves do not need it, and reading it again takes one command. */
const IDLE_MS = 60_000;

/** What `start` reads as something other than a pack. */
const SPECIAL_NAME = /^(?:(?:draft|level|random (?:easy|medium|hard|expert))(?: \d+)?|saved [\w-]{12})$/;

const UNDECIDED: Fault = {
  code: 'undecided',
  message: 'nobody has solved it yet, so it is open only to whoever imported it',
};

/** A pack that a server's member added. */
export interface ServerPack {
  /** Its name is the one that it answers to. */
  readonly header: PackHeader;
  readonly kept: readonly KeptLevel[];
  readonly refused: readonly RefusedLevel[];
  /** The proven levels, for everyone. */
  readonly published: Pack;
  /** With the undecided levels, for its owner. */
  readonly whole: Pack;
}

function serverPackOf(
  header: PackHeader,
  levels: readonly PackLevel[],
  proofs: ReadonlyMap<string, string>,
): ServerPack {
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
  const whole = { name: header.name, levels: records, broken: new Map(broken), findings: [] };
  const published = {
    ...whole,
    levels: records.filter(({ par }) => par),
    broken: new Map([...broken, ...hidden]),
  };
  return { header, kept, refused, whole, published };
}

/** Reads servers' packs from Redis, and keeps those in use in memory, for as long as their revisions stand. */
export class Library {
  private readonly cache = new LRUCache<string, ServerPack>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ header }) => header.bytes,
    ttl: IDLE_MS,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  });

  constructor(
    private readonly store: Store,
    private readonly catalogue: Catalogue,
  ) {}

  /** Whether a server's pack of this name would hide a level that every server has. */
  isReserved(name: string): boolean {
    return SPECIAL_NAME.test(packKey(name)) || dailyIn(name) !== undefined || this.catalogue.answersTo(name);
  }

  async packsIn(scope: Scope, index?: PackIndex): Promise<ServerPack[]> {
    const { packs } = index ?? (await this.store.packs.index(scope));
    const names = new Set(packs.map(({ name }) => packKey(name)));
    return Promise.all(
      packs.map(async ({ revision, ...header }) => {
        // The operator may have added a pack of the same name since.
        const name = freeName(
          header.name,
          (each) => this.isReserved(each) || (each !== header.name && names.has(packKey(each))),
        );
        const key = `${scope} ${header.id} ${revision} ${name}`;
        const cached = this.cache.get(key);
        if (cached) return cached;
        const { levels, proofs } = await this.store.packs.contents(scope, header.id);
        const pack = serverPackOf({ ...header, name }, levels, proofs);
        this.cache.set(key, pack);
        return pack;
      }),
    );
  }
}

/** The context with the server's packs in its catalogue. A plain move has no need of them. */
export async function withServerPacks(context: Context): Promise<Context> {
  const { library, catalogue, origin } = context;
  const packs = (await library.packsIn(origin.scope))
    .map(({ header, whole, published }) => (header.owner === origin.user ? whole : published))
    .filter(({ levels }) => levels.length > 0);
  return packs.length > 0 ? { ...context, catalogue: catalogue.with(packs) } : context;
}

/** The caller's stars: from everywhere, and on this server's own packs. */
export async function progressOf({ store, origin }: Context): Promise<Progress> {
  const [local, own] = await Promise.all([
    store.scores.packProgress(origin.scope, origin.user),
    store.users.progress(origin.user),
  ]);
  return local.size > 0 ? new Map([...local, ...own]) : own;
}

/** Whether a server's level still waits for its first solution. */
export const isUndecided = ({ source, par }: LevelRecord): boolean => source?.kind === 'server' && !par;

const serverPackIdOf = ({ source }: LevelRecord): string | undefined =>
  source?.kind === 'server' ? source.pack : undefined;

/** The next level of the same pack, and not of another that has been given its name since. */
export function levelAfter({ catalogue }: Context, level: LevelRecord): LevelRecord | undefined {
  const next = level.source?.kind === 'draft' ? undefined : catalogue.after(level);
  return next && serverPackIdOf(next) === serverPackIdOf(level) ? next : undefined;
}

/**
 * Prepares a level that is about to be played: hints get its stored solution, and its par is
 * searched for. If that search solves an undecided level, the level is published.
 */
export async function study(
  { store, library, catalogue, pars, origin: { scope } }: Context,
  level: LevelRecord,
): Promise<void> {
  const id = serverPackIdOf(level);
  if (!id || level.par?.proven) return pars.hurry(level, scope);

  const pack = (await library.packsIn(scope)).find(({ header }) => header.id === id);
  const solution = pack?.kept.find((each) => each.id === level.id)?.solution;
  if (solution) await pars.keep(level.id, { solution, proven: false, seconds: 0 });
  pars.hurry(level, scope, undefined, async () => {
    const found = catalogue.findingOf(level.id)?.solution;
    if (found && !solution) await store.packs.prove(scope, id, level.id, found);
  });
}
