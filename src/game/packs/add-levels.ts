// Adding levels to a server's packs, within its quota.

import type { ImportRecord, PackHeader, PackLevel, PackProblem } from '../../model/packs.ts';
import type { PackIndex } from '../../store/levels/pack-store.ts';
import type { Context } from '../context.ts';
import { newId } from '../ids.ts';
import { cleanPackName, findFreeName } from '../levels/pack.ts';
import { Refused } from '../refusal.ts';
import { checkWritten } from '../request-queue.ts';
import type { GameConfig } from '../services.ts';
import { normalise } from '../text.ts';

const MAX_PACKS = 100;
/** So that one member cannot use them all. It does not apply to moderators, or in a direct message. */
const MAX_PACKS_PER_MEMBER = 10;
/** A quota of few levels must still have room for a large one with a long solution. */
const MIN_BYTES = 2 ** 20;
const BYTES_PER_LEVEL = 1024;

export type PackAmounts = Readonly<Record<'packs' | 'levels' | 'bytes', number>>;

export function computeQuota({ serverLevels }: GameConfig): PackAmounts {
  return {
    packs: MAX_PACKS,
    levels: serverLevels,
    bytes: Math.max(MIN_BYTES, serverLevels * BYTES_PER_LEVEL),
  };
}

export function computeUsage({ packs }: PackIndex): PackAmounts {
  const total = (of: 'levels' | 'bytes'): number => packs.reduce((sum, pack) => sum + pack[of], 0);
  return { packs: packs.length, levels: total('levels'), bytes: total('bytes') };
}

export const notAdded = (problem: PackProblem): Refused => new Refused({ code: 'not-added', problem });

export function checkQuota({ actor, config }: Context, index: PackIndex, more: PackAmounts): void {
  const isCapped = actor.server !== undefined && !actor.isModerator;
  const quota = { ...computeQuota(config), 'own-packs': isCapped ? MAX_PACKS_PER_MEMBER : Infinity };
  const used = {
    ...computeUsage(index),
    'own-packs': index.packs.filter(({ owner }) => owner === actor.user).length,
  };
  for (const of of ['levels', 'own-packs', 'packs', 'bytes'] as const) {
    const [needed, free] = [more[of === 'own-packs' ? 'packs' : of], Math.max(0, quota[of] - used[of])];
    if (needed > free) throw notAdded({ kind: 'quota', of, needed, free, limit: quota[of] });
  }
}

/** It applies to the editor too, which can publish whatever is pasted into it. */
export async function checkMayAddLevels({ store, origin, actor }: Context): Promise<void> {
  const { importers } = await store.servers.loadSettings(origin.scope);
  if (importers === 'everyone') return;
  const isAllowed = actor.isModerator || (typeof importers === 'object' && actor.hasRole(importers.role));
  if (importers === 'nobody' || !isAllowed) throw new Refused({ code: 'may-not-add', importers });
}

/** A name that none of `others` has, and that `start` parses back whole. */
export function choosePackName(
  { serverPacks }: Context,
  others: readonly PackHeader[],
  wanted: string,
): string {
  const taken = new Set(others.map(({ name }) => normalise(name)));
  const stem = cleanPackName(
    wanted.replace(/\p{Bidi_Control}|\p{Default_Ignorable_Code_Point}/gu, '').replaceAll('·', '-'),
  );
  return findFreeName(stem, (each) => taken.has(normalise(each)) || serverPacks.isReserved(each));
}

export function newPackHeader(context: Context, index: PackIndex, wanted: string): PackHeader {
  const { user: owner, at } = context.actor;
  return { id: newId(), name: choosePackName(context, index.packs, wanted), owner, at, levels: 0, bytes: 0 };
}

interface NewLevels {
  readonly levels: readonly PackLevel[];
  /** The levels that have the same numbers now. */
  readonly replaces?: readonly PackLevel[];
  /** If this import is no longer running, nothing is written. */
  readonly ends?: ImportRecord;
}

/**
 * Writes levels to a pack in one step. It does not index the caller: an import ends long after its request,
 * when they may have been erased.
 */
export async function addLevels(
  context: Context,
  index: PackIndex,
  pack: PackHeader,
  { levels, replaces, ends }: NewLevels,
): Promise<void> {
  const json = JSON.stringify(levels);
  const more = {
    packs: index.packs.some(({ id }) => id === pack.id) ? 0 : 1,
    levels: levels.filter((level) => !('fault' in level)).length - (replaces?.length ?? 0),
    bytes: Buffer.byteLength(json) - Buffer.byteLength(replaces ? JSON.stringify(replaces) : ''),
  };
  checkQuota(context, index, more);
  const header = { ...pack, levels: pack.levels + more.levels, bytes: pack.bytes + more.bytes };
  const addition = { version: index.version, header, first: levels[0]?.number ?? 1, levels: json, ends };
  checkWritten(await context.store.packs.add(context.origin.scope, addition));
}
