import { parse } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkFileSize } from '../engine/collection.ts';
import type { ImportRecord, ImportState, PackLevel, PackProblem } from '../store/pack-records.ts';
import type { JobInput, JobName, JobOutput } from '../workers/jobs.ts';
import { PoolClosed, QueueFull } from '../workers/pool.ts';
import { type Context, notePresence, untilNoConflict } from './context.ts';
import { shorten } from './pack.ts';
import { packLevelsOf, prove } from './proving.ts';
import { AlreadyHandled, Refused } from './refusal.ts';
import { addLevels, checkMayAdd, checkQuota, emptyHeader, nameFor } from './server-packs.ts';

const REPORT_MS = 1000;
/** What is not decided by then stays undecided. */
const LONGEST_SEARCH_MS = 30 * 60_000;
/** All imports share one turn in the pool, so together they never hold its last thread. */
const CLAIM = { owner: 'imports', urgency: 'now' } as const;
const MAX_TEXT = 100;

export interface Upload {
  readonly file: string;
  readonly size: number;
  /** The pack's name, if the uploader chose one. */
  readonly name: string | undefined;
  /** Rejects with `Refused` if the file cannot be had. */
  readonly download: () => Promise<Uint8Array>;
}

const refusedFor = (problem: PackProblem): Refused => new Refused({ code: 'not-added', problem });

/** One import. Nothing of its pack is stored until all of it is. */
class Import {
  private wish: 'go' | 'finish' | 'lost' = 'go';

  constructor(
    private readonly context: Context,
    private readonly upload: Upload,
    private record: ImportRecord,
  ) {}

  /** Never rejects. */
  async run(): Promise<void> {
    const { store, origin, supply } = this.context;
    const { scope, user } = origin;
    const heartbeat = setInterval(() => {
      store.imports.report(scope, user, this.record).then((wish) => {
        this.wish = wish;
      }, supply.reportFault);
    }, REPORT_MS);
    const state = await this.work().catch((error: unknown) => this.stoppedBy(error));
    clearInterval(heartbeat);
    // If this fails too, the lease runs out, and the import shows as cut short.
    if (state) await store.imports.end(scope, user, { ...this.record, state }).catch(supply.reportFault);
  }

  private stoppedBy(error: unknown): ImportState {
    if (error instanceof Refused && error.refusal.code === 'not-added')
      return { kind: 'stopped', problem: error.refusal.problem };
    if (error instanceof PoolClosed) return { kind: 'stopped', problem: { kind: 'cut-short' } };
    this.context.supply.reportFault(error);
    return { kind: 'stopped', problem: { kind: 'failed' } };
  }

  /** An import is in no hurry, so it waits for a place in a full queue. */
  private async job<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
    for (;;) {
      try {
        return await this.context.pool.run(name, input, CLAIM);
      } catch (error) {
        if (!(error instanceof QueueFull)) throw error;
        await sleep(REPORT_MS);
      }
    }
  }

  /** Gives the state to end on, unless the import has been ended already. */
  private async work(): Promise<ImportState | undefined> {
    const { context } = this;
    const file = await this.job('read', { bytes: await this.upload.download() });
    if (!file.ok) throw refusedFor({ kind: 'file', fault: file.fault });
    const read = packLevelsOf(file.value.levels);
    const playable = read.filter((level) => !('fault' in level)).length;
    checkQuota(context, await context.store.packs.index(context.origin.scope), {
      packs: 0,
      levels: playable,
      bytes: 0,
    });

    const deadline = performance.now() + LONGEST_SEARCH_MS;
    const levels = await prove(read, {
      seconds: context.supply.importSeconds,
      judge: (boards, seconds) => this.job('solveBoards', { boards, seconds }),
      onProgress: (progress) => {
        this.record = { ...this.record, state: { kind: 'running', ...progress } };
        return this.wish === 'go' && performance.now() < deadline;
      },
    });
    const refused = levels.filter((level) => 'fault' in level);
    if (refused.length === levels.length) return { kind: 'all-refused', refused };
    await untilNoConflict(() => this.save(levels, file.value.title && shorten(file.value.title, MAX_TEXT)));
    return undefined;
  }

  private async save(levels: readonly PackLevel[], title: string | undefined): Promise<void> {
    const { context, upload, record } = this;
    const index = await context.store.packs.index(context.origin.scope);
    const stem = parse(upload.file).name;
    // Discord turns a long paste into message.txt.
    const name = nameFor(context, index, upload.name ?? (stem === 'message' ? (title ?? 'pasted') : stem));
    const header = { ...emptyHeader(context, name), file: record.file, title };
    await addLevels(context, index, header, {
      levels,
      ends: { ...record, state: { kind: 'added', pack: header.id } },
    });
  }
}

/** Starts an import, which goes on by itself. `ended` never rejects. */
export async function beginImport(context: Context, upload: Upload): Promise<{ ended: Promise<void> }> {
  const { store, origin } = context;
  if ((await store.imports.latest(origin.scope, origin.user))?.id === origin.request)
    throw new AlreadyHandled();
  await checkMayAdd(context);
  const size = checkFileSize(upload.size);
  if (!size.ok) throw refusedFor({ kind: 'file', fault: size.fault });
  checkQuota(context, await store.packs.index(origin.scope), { packs: 1, levels: 1, bytes: 1 });

  const record: ImportRecord = {
    id: origin.request,
    file: shorten(upload.file, MAX_TEXT),
    state: { kind: 'running', round: 'reading', accepted: 0, refused: 0, done: 0, due: 0 },
  };
  await notePresence(context);
  if (!(await store.imports.begin(origin.scope, origin.user, record)))
    throw new Refused({ code: 'import-busy' });
  return { ended: new Import(context, upload, record).run() };
}

/** Ends an import early. Its uploader may cancel it, and they or a moderator may have it keep what it has. */
export async function steerImport(
  { store, origin: { scope }, actor }: Context,
  id: string,
  wish: 'finish' | 'cancel',
): Promise<void> {
  const running = await store.imports.running(scope);
  if (running?.id !== id) return;
  if (running.user !== actor.user && !(actor.isModerator && wish === 'finish'))
    throw new Refused({ code: 'import-busy' });
  if (wish === 'finish') return store.imports.hurry(scope, running.user, id);
  const record = await store.imports.latest(scope, actor.user);
  if (record)
    await store.imports.end(scope, actor.user, {
      ...record,
      state: { kind: 'stopped', problem: { kind: 'cancelled' } },
    });
}
