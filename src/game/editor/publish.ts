import type { LevelRecord } from '../../model/levels.ts';
import type { Context } from '../context.ts';
import { levelName } from '../levels/catalogue.ts';
import { MAX_TITLE } from '../levels/pack.ts';
import { addLevels, checkMayAddLevels, newPackHeader } from '../packs/add-levels.ts';
import { isMadeBy } from '../packs/manage.ts';
import type { ServerPack } from '../packs/server-pack-cache.ts';
import { indexUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { queued } from '../request-queue.ts';
import { normalise, oneLine, shorten } from '../text.ts';
import { loadDraftLevel } from './drafts.ts';

interface PublishRequest {
  readonly title: string;
  readonly author: string;
  /** One of the author's packs from the editor, or the name for a new one. */
  readonly pack: string;
}

const cleanCredit = (typed: string): string | undefined => shorten(oneLine(typed), MAX_TITLE) || undefined;

/** The name of the pack that the caller last made here in the editor. */
export async function findOwnPackName({ store, origin }: Context): Promise<string | undefined> {
  return (await store.packs.loadIndex(origin.scope)).packs.findLast((header) => isMadeBy(origin.user, header))
    ?.name;
}

export const publishDraft = queued(
  async (context: Context, request: PublishRequest): Promise<LevelRecord> => {
    const { store, serverPacks, origin } = context;
    await checkMayAddLevels(context);
    const { record, status } = await loadDraftLevel(context);
    const { id, rows } = record;
    if (status.kind !== 'solved') throw new Refused({ code: 'draft-not-ready', status });

    const index = await store.packs.loadIndex(origin.scope);
    const packs = await serverPacks.load(origin.scope, { index });
    const credits = { title: cleanCredit(request.title), author: cleanCredit(request.author) };
    const isOwn = ({ header }: ServerPack): boolean => isMadeBy(origin.user, header);
    await indexUser(context);

    const home = packs.find(({ published }) => published.levels.some((level) => level.id === id));
    const same = home?.kept.find((level) => level.id === id);
    if (home && same) {
      const { header } = home;
      if (!isOwn(home) || (same.title === credits.title && same.author === credits.author))
        throw new Refused({ code: 'already-published', level: levelName({ ...same, pack: header.name }) });
      // Publishing the same board again corrects its title and author, in its old place.
      const corrected = { ...same, ...credits };
      await addLevels(context, index, header, { levels: [corrected], replaces: [same] });
      return { ...corrected, pack: header.name };
    }

    const own = packs.find((pack) => isOwn(pack) && normalise(pack.header.name) === normalise(request.pack));
    const header = own?.header ?? newPackHeader(context, index, request.pack);
    const level = { id, rows, number: header.levels + 1, ...credits, par: status.par };
    await addLevels(context, index, header, { levels: [{ ...level, solution: status.solution }] });
    return { ...level, pack: header.name };
  },
);
