// Adding to a server's packs within its quota, listing them, and removing one.
import type { ImportRecord, PackHeader, PackLevel } from '../store/pack-records.ts';
import type { PackIndex } from '../store/pack-store.ts';
import { packKey } from './catalogue.ts';
import { Conflict, type Context, notePresence } from './context.ts';
import type { ServerPack } from './library.ts';
import { freeName, newId, tidyName } from './pack.ts';
import { Refused } from './refusal.ts';

export const DEFAULT_SERVER_LEVELS = 10_000;
const MAX_PACKS = 100;
/** So that one member cannot take them all. It does not hold for moderators, or in a direct message. */
const MAX_PACKS_PER_MEMBER = 10;
/** A quota of few levels must still have room for a large one with a long solution. */
const LEAST_BYTES = 2 ** 20;
const BYTES_PER_LEVEL = 1024;

type Amounts = Readonly<Record<'packs' | 'levels' | 'bytes', number>>;

function quotaOf({ supply: { serverLevels } }: Context): Amounts {
  return {
    packs: MAX_PACKS,
    levels: serverLevels,
    bytes: Math.max(LEAST_BYTES, serverLevels * BYTES_PER_LEVEL),
  };
}

function usageOf({ packs }: PackIndex): Amounts {
  const total = (of: 'levels' | 'bytes'): number => packs.reduce((sum, pack) => sum + pack[of], 0);
  return { packs: packs.length, levels: total('levels'), bytes: total('bytes') };
}

export function checkQuota(context: Context, index: PackIndex, more: Amounts): void {
  const { actor } = context;
  const isCapped = actor.server !== undefined && !actor.isModerator;
  const quota = { ...quotaOf(context), 'own-packs': isCapped ? MAX_PACKS_PER_MEMBER : Infinity };
  const used = {
    ...usageOf(index),
    'own-packs': index.packs.filter(({ owner }) => owner === actor.user).length,
  };
  for (const of of ['levels', 'own-packs', 'packs', 'bytes'] as const) {
    const [needed, free] = [more[of === 'own-packs' ? 'packs' : of], Math.max(0, quota[of] - used[of])];
    if (needed > free)
      throw new Refused({
        code: 'not-added',
        problem: { kind: 'quota', of, needed, free, limit: quota[of] },
      });
  }
}

/** It holds for the editor too, which can publish whatever is pasted into it. */
export async function checkMayAdd({ store, origin, actor }: Context): Promise<void> {
  const { importers } = await store.servers.settings(origin.scope);
  if (importers === 'everyone') return;
  const isChosen = actor.isModerator || (typeof importers === 'object' && actor.hasRole(importers.role));
  if (importers === 'nobody' || !isChosen) throw new Refused({ code: 'may-not-add', importers });
}

/** A name that no pack here has, and that `start` reads back whole. */
export function nameFor({ library }: Context, index: PackIndex, wanted: string): string {
  const taken = new Set(index.packs.map(({ name }) => packKey(name)));
  const stem = tidyName(
    wanted.replace(/\p{Bidi_Control}|\p{Default_Ignorable_Code_Point}/gu, '').replaceAll('·', '-'),
  );
  return freeName(stem, (name) => taken.has(packKey(name)) || library.isReserved(name));
}

export function emptyHeader({ actor }: Context, name: string): PackHeader {
  return { id: newId(), name, owner: actor.user, at: actor.at, levels: 0, bytes: 0 };
}

interface Delivery {
  readonly levels: readonly PackLevel[];
  /** What an earlier delivery put under the same numbers. */
  readonly replaces?: readonly PackLevel[];
  /** If this import is no longer running, nothing is written. */
  readonly ends?: ImportRecord;
}

/** Writes levels to a pack in one step. */
export async function addLevels(
  context: Context,
  index: PackIndex,
  pack: PackHeader,
  { levels, replaces, ends }: Delivery,
): Promise<void> {
  const json = JSON.stringify(levels);
  const more = {
    packs: index.packs.some(({ id }) => id === pack.id) ? 0 : 1,
    levels: levels.filter((level) => !('fault' in level)).length - (replaces?.length ?? 0),
    bytes: Buffer.byteLength(json) - Buffer.byteLength(replaces ? JSON.stringify(replaces) : ''),
  };
  checkQuota(context, index, more);
  await notePresence(context);
  const header = { ...pack, levels: pack.levels + more.levels, bytes: pack.bytes + more.bytes };
  const addition = { version: index.version, header, first: levels[0]?.number ?? 1, levels: json, ends };
  const status = await context.store.packs.add(context.origin.scope, addition);
  if (status === 'conflict') throw new Conflict();
}

export interface PackReport extends Pick<ServerPack, 'header' | 'kept' | 'refused'> {
  readonly accepted: number;
  readonly mayRemove: boolean;
  /** Whether the caller has any level of it to play. */
  readonly isPlayable: boolean;
}

function reportOn({ actor }: Context, { header, kept, refused, published }: ServerPack): PackReport {
  const isOwner = header.owner === actor.user;
  const accepted = published.levels.length;
  return {
    header,
    kept,
    refused,
    accepted,
    mayRemove: isOwner || actor.isModerator,
    isPlayable: isOwner || accepted > 0,
  };
}

export interface Holdings {
  readonly packs: readonly PackReport[];
  readonly used: Amounts;
  readonly quota: Amounts;
}

export async function holdings(context: Context): Promise<Holdings> {
  const { store, library, origin } = context;
  const index = await store.packs.index(origin.scope);
  const packs = (await library.packsIn(origin.scope, index)).map((pack) => reportOn(context, pack));
  return { packs, used: usageOf(index), quota: quotaOf(context) };
}

export async function packReport(context: Context, id: string): Promise<PackReport> {
  const report = (await holdings(context)).packs.find(({ header }) => header.id === id);
  if (!report) throw new Refused({ code: 'pack-gone' });
  return report;
}

/** Games keep their own copies of its levels. */
export async function removePack(context: Context, id: string): Promise<PackHeader> {
  const { header, mayRemove } = await packReport(context, id);
  if (!mayRemove) throw new Refused({ code: 'not-your-pack', owner: header.owner });
  await context.store.packs.remove(context.origin.scope, id);
  return header;
}
