import type { KeptLevel, PackHeader } from '../../model/packs.ts';
import type { Context } from '../context.ts';
import { levelName } from '../levels/catalogue.ts';
import { MAX_TITLE } from '../levels/pack.ts';
import { addLevels, checkMayAddLevels, choosePackName, newPackHeader } from '../packs/add-levels.ts';
import { isMadeBy } from '../packs/manage.ts';
import type { ServerPack } from '../packs/server-pack-cache.ts';
import { indexUser } from '../privacy/index-user.ts';
import { Refused } from '../refusal.ts';
import { checkWritten, queued } from '../request-queue.ts';
import { normalise, oneLine, shorten } from '../text.ts';
import { loadDraft, loadDraftLevel, validateDraft } from './drafts.ts';
import type { DraftPress } from './edits.ts';

interface PublishRequest {
  readonly title: string;
  readonly author: string;
  /** One of the author's packs from the editor, or the name for a new one. */
  readonly pack: string;
}

interface PublishedLevel {
  readonly level: KeptLevel;
  readonly pack: PackHeader;
  /** Whether it was published already, and only its title or author has changed. */
  readonly isCorrection: boolean;
}

const cleanCredit = (typed: string): string | undefined => shorten(oneLine(typed), MAX_TITLE) || undefined;
const cleanCredits = ({ title, author }: PublishRequest): Pick<KeptLevel, 'title' | 'author'> => ({
  title: cleanCredit(title),
  author: cleanCredit(author),
});

function findPublished(
  packs: readonly ServerPack[],
  id: string,
): { level: KeptLevel; pack: PackHeader } | undefined {
  const home = packs.find(({ published }) => published.levels.some((level) => level.id === id));
  const level = home?.kept.find((each) => each.id === id);
  return home && level && { level, pack: home.header };
}

/** What the form opens with: the level as the caller published it, or else the draft's credits and their latest pack. */
export async function loadPublishDefaults(context: Context): Promise<Partial<PublishRequest>> {
  const { serverPacks, origin, actor } = context;
  const [draft, packs] = await Promise.all([
    loadDraft(context),
    serverPacks.load(origin.scope, { only: (header) => isMadeBy(origin.user, header) }),
  ]);
  const valid = validateDraft(draft);
  const same = valid.ok ? findPublished(packs, valid.value.id) : undefined;
  const { title, author = actor.name } = draft.sketch;
  return same
    ? { title: same.level.title, author: same.level.author, pack: same.pack.name }
    : { title, author, pack: packs.at(-1)?.header.name ?? actor.name };
}

/** The draft keeps what was typed, so that it is there again after a refusal or a change to the board. */
export const saveCredits = queued(
  async (context: Context, press: DraftPress, request: PublishRequest): Promise<void> => {
    const draft = await loadDraft(context);
    const valid = validateDraft(draft);
    if (!valid.ok) return;
    const next = {
      ...draft,
      revision: draft.revision + 1,
      // An editor that was up to date still is.
      message: press.revision === draft.revision ? press.message : draft.message,
      sketch: { ...draft.sketch, ...cleanCredits(request) },
    };
    await indexUser(context);
    checkWritten(await context.store.drafts.save(context.origin, next, valid.value.id));
  },
);

export const publishDraft = queued(
  async (context: Context, request: PublishRequest): Promise<PublishedLevel> => {
    const { store, serverPacks, origin } = context;
    await checkMayAddLevels(context);
    const { record, status } = await loadDraftLevel(context);
    const { id, rows } = record;
    if (status.kind !== 'solved') throw new Refused({ code: 'draft-not-ready', status });

    const index = await store.packs.loadIndex(origin.scope);
    const packs = await serverPacks.load(origin.scope, { index });
    const credits = cleanCredits(request);
    const isOwn = (header: PackHeader): boolean => isMadeBy(origin.user, header);
    await indexUser(context);

    const same = findPublished(packs, id);
    if (same) {
      const { level, pack } = same;
      if (!isOwn(pack) || (level.title === credits.title && level.author === credits.author))
        throw new Refused({ code: 'already-published', level: levelName({ ...level, pack: pack.name }) });
      const corrected = { ...level, ...credits };
      await addLevels(context, index, pack, { levels: [corrected], replaces: [level] });
      return { level: corrected, pack, isCorrection: true };
    }

    // A name that someone else has taken leads to the same own pack each time.
    const headers = packs.map(({ header }) => header);
    const name = choosePackName(
      context,
      headers.filter((header) => !isOwn(header)),
      request.pack,
    );
    const pack =
      headers.find((header) => normalise(header.name) === normalise(name)) ??
      newPackHeader(context, index, name);
    const level = {
      id,
      rows,
      number: pack.levels + 1,
      ...credits,
      par: status.par,
      solution: status.solution,
    };
    await addLevels(context, index, pack, { levels: [level] });
    return { level, pack, isCorrection: false };
  },
);
