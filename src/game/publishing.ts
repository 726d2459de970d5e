import type { Draft, PackHeader } from '../store/pack-records.ts';
import { nameOf, packKey } from './catalogue.ts';
import type { Context } from './context.ts';
import { draftRecord, statusOf } from './drafts.ts';
import type { ServerPack } from './library.ts';
import { MAX_TITLE, oneLine, shorten } from './pack.ts';
import { Refused } from './refusal.ts';
import { addLevels, checkMayAdd, emptyHeader, nameFor } from './server-packs.ts';
import type { LevelRecord } from './types.ts';

export interface Publication {
  readonly title: string;
  readonly author: string;
  /** A pack of the author's from the editor, or the name for a new one. */
  readonly pack: string;
}

const creditOf = (typed: string): string | undefined => shorten(oneLine(typed), MAX_TITLE) || undefined;

/** A pack with no file came from the editor. */
const isMadeBy = (user: string, { owner, file }: PackHeader): boolean => owner === user && !file;

/** The pack from the editor that the caller last made here. */
export async function ownPackName({ store, origin }: Context): Promise<string | undefined> {
  return (await store.packs.index(origin.scope)).packs.findLast((header) => isMadeBy(origin.user, header))
    ?.name;
}

export async function publishDraft(context: Context, draft: Draft, wish: Publication): Promise<LevelRecord> {
  const { store, library, origin } = context;
  await checkMayAdd(context);
  const { id, rows } = await draftRecord(context, draft);
  const status = await statusOf(context, id);
  if (status.kind !== 'solved') throw new Refused({ code: 'draft-not-ready', status });

  const index = await store.packs.index(origin.scope);
  const packs = await library.packsIn(origin.scope, index);
  const credits = { title: creditOf(wish.title), author: creditOf(wish.author) };
  const isOwn = ({ header }: ServerPack): boolean => isMadeBy(origin.user, header);

  const home = packs.find(({ published }) => published.levels.some((level) => level.id === id));
  const twin = home?.kept.find((level) => level.id === id);
  if (home && twin) {
    const { header } = home;
    if (!isOwn(home) || (twin.title === credits.title && twin.author === credits.author))
      throw new Refused({ code: 'already-published', level: nameOf({ ...twin, pack: header.name }) });
    // The same board again corrects its title and author, in its old place.
    const corrected = { ...twin, ...credits };
    await addLevels(context, index, header, { levels: [corrected], replaces: [twin] });
    return { ...corrected, pack: header.name };
  }

  const own = packs.find((pack) => isOwn(pack) && packKey(pack.header.name) === packKey(wish.pack));
  const header = own?.header ?? emptyHeader(context, nameFor(context, index, wish.pack));
  const level = { id, rows, number: header.levels + 1, ...credits, par: status.par };
  await addLevels(context, index, header, { levels: [{ ...level, solution: status.solution }] });
  return { ...level, pack: header.name };
}
