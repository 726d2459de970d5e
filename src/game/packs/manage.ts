// Listing a server's packs, and removing one.

import type { PackHeader } from '../../model/packs.ts';
import type { Context } from '../context.ts';
import { Refused } from '../refusal.ts';
import { computeQuota, computeUsage, type PackAmounts } from './add-levels.ts';
import type { ServerPack } from './server-pack-cache.ts';

export interface PackReport extends Pick<ServerPack, 'header' | 'kept' | 'refused'> {
  readonly accepted: number;
  readonly mayRemove: boolean;
  /** Whether the caller can play any level of it. */
  readonly isPlayable: boolean;
}

export interface PackUsage {
  readonly packs: readonly PackReport[];
  readonly used: PackAmounts;
  readonly quota: PackAmounts;
}

/** A pack with no file came from the editor. */
export const isMadeBy = (user: string, { owner, file }: PackHeader): boolean => owner === user && !file;

export async function loadPackUsage({
  store,
  serverPacks,
  config,
  actor,
  origin,
}: Context): Promise<PackUsage> {
  const index = await store.packs.loadIndex(origin.scope);
  const packs = (await serverPacks.load(origin.scope, { index })).map(
    ({ header, kept, refused, published }) => {
      const isOwner = header.owner === actor.user;
      const accepted = published.levels.length;
      return {
        header,
        kept,
        refused,
        accepted,
        mayRemove: isOwner || actor.isModerator,
        isPlayable: isOwner ? kept.length > 0 : accepted > 0,
      };
    },
  );
  return { packs, used: computeUsage(index), quota: computeQuota(config) };
}

export async function loadPackReport(context: Context, id: string): Promise<PackReport> {
  const report = (await loadPackUsage(context)).packs.find(({ header }) => header.id === id);
  if (!report) throw new Refused({ code: 'pack-gone' });
  return report;
}

/** For the question that comes before a removal. */
export async function loadRemovablePack(context: Context, id: string): Promise<PackHeader> {
  const { store, origin } = context;
  const [{ header, mayRemove }, event] = await Promise.all([
    loadPackReport(context, id),
    store.events.load(origin.scope),
  ]);
  if (!mayRemove) throw new Refused({ code: 'not-your-pack', owner: header.owner });
  if (event && !event.isClosed && 'id' in event.pack && event.pack.id === id)
    throw new Refused({ code: 'pack-in-event', until: event.endsAt });
  return header;
}

/** Games keep their own copies of its levels. */
export async function removePack(context: Context, id: string): Promise<PackHeader> {
  const header = await loadRemovablePack(context, id);
  const event = await context.store.packs.deleteUnlessInEvent(context.origin.scope, id);
  if (event) throw new Refused({ code: 'pack-in-event', until: event.endsAt });
  return header;
}
