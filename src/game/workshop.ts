import type { Context } from './context.ts';
import { type DraftView, draftRecord, judgeDraft, viewOfDraft } from './drafts.ts';
import { type DraftPress, type Edit, editDraft, loadDraft } from './editing.ts';
import { beginImport, steerImport, type Upload } from './importing.ts';
import { ownPackName, type Publication, publishDraft } from './publishing.ts';
import {
  checkMayAdd,
  type Holdings,
  holdings,
  type PackReport,
  packReport,
  removePack,
} from './server-packs.ts';
import { type Started, start } from './starting.ts';
import type { Actor, ImportRecord, LevelRecord } from './types.ts';

/** What members can do with their server's own levels: import, make and remove them. */
export class Workshop {
  constructor(
    private readonly context: (actor: Actor) => Context,
    private readonly inTurn: <T>(actor: Actor, work: (context: Context) => Promise<T>) => Promise<T>,
  ) {}

  import(actor: Actor, upload: Upload): Promise<{ ended: Promise<void> }> {
    return beginImport(this.context(actor), upload);
  }

  lastImport(actor: Actor): Promise<ImportRecord | undefined> {
    const { store, origin } = this.context(actor);
    return store.imports.latest(origin.scope, origin.user);
  }

  /** The import that is running in the server, whoever's it is. */
  runningImport(actor: Actor): Promise<{ id: string; user: string } | undefined> {
    const { store, origin } = this.context(actor);
    return store.imports.running(origin.scope);
  }

  steerImport(actor: Actor, id: string, wish: 'finish' | 'cancel'): Promise<void> {
    return steerImport(this.context(actor), id, wish);
  }

  holdings(actor: Actor): Promise<Holdings> {
    return holdings(this.context(actor));
  }

  report(actor: Actor, pack: string): Promise<PackReport> {
    return packReport(this.context(actor), pack);
  }

  remove(actor: Actor, pack: string): Promise<{ name: string }> {
    return removePack(this.context(actor), pack);
  }

  draft(actor: Actor): Promise<DraftView> {
    return this.inTurn(actor, async (context) => viewOfDraft(context, await loadDraft(context)));
  }

  edit(actor: Actor, press: DraftPress, edit: Edit): Promise<DraftView> {
    return this.inTurn(actor, (context) => editDraft(context, press, edit));
  }

  /** The search is made out of turn, so that it holds up no press. */
  async judge(actor: Actor): Promise<DraftView> {
    const context = this.context(actor);
    await judgeDraft(context, () => loadDraft(context));
    return this.draft(actor);
  }

  test(actor: Actor): Promise<Started> {
    return this.inTurn(actor, async (context) =>
      start(context, { level: await draftRecord(context, await loadDraft(context)), mode: 'private' }),
    );
  }

  checkMayAdd(actor: Actor): Promise<void> {
    return checkMayAdd(this.context(actor));
  }

  ownPackName(actor: Actor): Promise<string | undefined> {
    return ownPackName(this.context(actor));
  }

  publish(actor: Actor, wish: Publication): Promise<LevelRecord> {
    return this.inTurn(actor, async (context) => publishDraft(context, await loadDraft(context), wish));
  }
}
