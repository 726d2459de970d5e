import { parse } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkFileSize } from '../../engine/formats/parsed-file.ts';
import { MAX_FILE_BYTES } from '../../engine/limits.ts';
import type { ImportRecord, ImportState, PackLevel } from '../../model/packs.ts';
import type { LeaseStatus } from '../../store/levels/import-store.ts';
import type { JobInput, JobName, JobOutput } from '../../workers/jobs.ts';
import { type JobOptions, PoolClosed, QueueFull } from '../../workers/pool.ts';
import { findKnownLevels, importSolutions } from '../bests/import-solutions.ts';
import type { Context } from '../context.ts';
import { indexUser } from '../privacy/index-user.ts';
import { AlreadyHandled, Refused } from '../refusal.ts';
import { retryOnConflict } from '../request-queue.ts';
import { shorten } from '../text.ts';
import { addLevels, checkMayAddLevels, checkQuota, newPackHeader, notAdded } from './add-levels.ts';
import { proveLevels, toPackLevels } from './prove-levels.ts';

const RENEW_MS = 1000;
/** Levels that are not decided by then stay undecided. */
const MAX_SEARCH_MS = 30 * 60_000;
/** All imports count as one owner in the pool, so together they never take its last thread. */
const JOB_OPTIONS: JobOptions = { owner: 'imports', urgency: 'now' };
const MAX_TEXT = 100;

export interface Upload {
  readonly file: string;
  readonly size: number;
  /** The pack's name, if the uploader chose one. */
  readonly name: string | undefined;
  /** Rejects with `Refused` if the file cannot be downloaded. */
  readonly download: (maxBytes: number) => Promise<Uint8Array>;
}

async function checkMayAddPack(context: Context): Promise<void> {
  await checkMayAddLevels(context);
  checkQuota(context, await context.store.packs.loadIndex(context.origin.scope), {
    packs: 1,
    levels: 1,
    bytes: 1,
  });
}

/** Reads a file, keeps its solutions of known levels, solves its levels, and then stores the whole pack in one write. */
class RunningImport {
  private lease: LeaseStatus = 'go';
  /** Stops the wait for the search that is under way. */
  private stopWaiting = (): void => {};

  constructor(
    private readonly context: Context,
    private readonly upload: Upload,
    private record: ImportRecord,
  ) {}

  /** Never rejects. */
  async run(): Promise<void> {
    const { store, origin, onError } = this.context;
    const { scope, user } = origin;
    const heartbeat = setInterval(() => {
      store.imports.renew(scope, user, this.record).then((lease) => {
        this.lease = lease;
        if (lease !== 'go') this.stopWaiting();
      }, onError);
    }, RENEW_MS);
    const state = await this.importFile().catch((error: unknown) => this.toStoppedState(error));
    clearInterval(heartbeat);
    // If this fails too, the lease runs out, and the import shows as cut short.
    if (state) await store.imports.end(scope, user, { ...this.record, state }).catch(onError);
  }

  private toStoppedState(error: unknown): ImportState {
    if (error instanceof Refused && error.refusal.code === 'not-added')
      return { kind: 'stopped', problem: error.refusal.problem };
    if (error instanceof Refused && error.refusal.code === 'may-not-add')
      return { kind: 'stopped', problem: { kind: 'not-allowed', importers: error.refusal.importers } };
    if (error instanceof PoolClosed) return { kind: 'stopped', problem: { kind: 'cut-short' } };
    this.context.onError(error);
    return { kind: 'stopped', problem: { kind: 'failed' } };
  }

  /** The heartbeat may be a second old, and a cancelled import or an erased uploader must get no more writes. */
  private async checkRunning(): Promise<void> {
    const { store, origin } = this.context;
    if ((await store.imports.renew(origin.scope, origin.user, this.record)) === 'lost')
      throw notAdded({ kind: 'cancelled' });
  }

  /** An import is not urgent, so it waits for room in a full queue. */
  private async runJob<Name extends JobName>(name: Name, input: JobInput<Name>): Promise<JobOutput<Name>> {
    for (;;) {
      try {
        return await this.context.pool.run(name, input, JOB_OPTIONS);
      } catch (error) {
        if (!(error instanceof QueueFull)) throw error;
        await sleep(RENEW_MS);
      }
    }
  }

  /** Returns the state to end with, or nothing if saving the pack has ended the import. */
  private async importFile(): Promise<ImportState | undefined> {
    const { context } = this;
    const file = await this.runJob('read', { bytes: await this.upload.download(MAX_FILE_BYTES) });
    if (!file.ok) throw notAdded({ kind: 'file', fault: file.fault });
    const read = toPackLevels(file.value.levels);
    const { known, hasNewLevels } = await findKnownLevels(context, file.value.levels);
    if (known.length > 0) {
      const solutions = await importSolutions(context, known, () => this.checkRunning());
      this.record = { ...this.record, solutions };
      if (!hasNewLevels && this.upload.name === undefined)
        return { kind: 'solutions', refused: read.filter((level) => 'fault' in level) };
    }

    await checkMayAddPack(context);
    const playable = read.filter((level) => !('fault' in level)).length;
    checkQuota(context, await context.store.packs.loadIndex(context.origin.scope), {
      packs: 0,
      levels: playable,
      bytes: 0,
    });

    const deadline = performance.now() + MAX_SEARCH_MS;
    const levels = await proveLevels(read, {
      seconds: context.config.importSeconds,
      solve: (boards, seconds) =>
        new Promise((resolve, reject) => {
          this.stopWaiting = () => resolve([]);
          this.runJob('solveBoards', { boards, seconds }).then(resolve, reject);
        }),
      onProgress: (progress) => {
        this.record = { ...this.record, state: { kind: 'running', ...progress } };
        return this.lease === 'go' && performance.now() < deadline;
      },
    });
    const refused = levels.filter((level) => 'fault' in level);
    if (refused.length === levels.length) return { kind: 'all-refused', refused };
    await retryOnConflict(() => this.save(levels, file.value.title && shorten(file.value.title, MAX_TEXT)));
    return undefined;
  }

  private async save(levels: readonly PackLevel[], title: string | undefined): Promise<void> {
    const { context, upload, record } = this;
    const index = await context.store.packs.loadIndex(context.origin.scope);
    const stem = parse(upload.file).name;
    // Discord turns a long paste into message.txt.
    const name = upload.name ?? (stem === 'message' ? (title ?? 'pasted') : stem);
    const header = { ...newPackHeader(context, index, name), file: record.file, title };
    await addLevels(context, index, header, {
      levels,
      ends: { ...record, state: { kind: 'added', pack: header.id } },
    });
  }
}

export const loadLastImport = ({ store, origin }: Context): Promise<ImportRecord | undefined> =>
  store.imports.loadLatest(origin.scope, origin.user);

/** The import that is running in the server, whoever started it. */
export const loadRunningImport = ({
  store,
  origin,
}: Context): Promise<{ id: string; user: string } | undefined> => store.imports.loadRunning(origin.scope);

/** Starts an import, which goes on in the background. `ended` never rejects. */
export async function beginImport(context: Context, upload: Upload): Promise<{ ended: Promise<void> }> {
  const { store, origin } = context;
  if ((await loadLastImport(context))?.id === origin.request) throw new AlreadyHandled();
  // Without a name it may hold only solutions, which anyone may import. That shows once it has been read.
  if (upload.name !== undefined) await checkMayAddPack(context);
  const size = checkFileSize(upload.size);
  if (!size.ok) throw notAdded({ kind: 'file', fault: size.fault });

  const record: ImportRecord = {
    id: origin.request,
    file: shorten(upload.file, MAX_TEXT),
    state: { kind: 'running', round: 'reading', accepted: 0, refused: 0, done: 0, due: 0 },
  };
  await indexUser(context);
  if (!(await store.imports.begin(origin.scope, origin.user, record)))
    throw new Refused({ code: 'import-busy' });
  return { ended: new RunningImport(context, upload, record).run() };
}

/** Its uploader may cancel an import. They or a moderator may finish it early, which keeps what it has. */
export async function stopImport(context: Context, id: string, how: 'finish' | 'cancel'): Promise<void> {
  const { store, origin, actor } = context;
  const running = await loadRunningImport(context);
  if (running?.id !== id) return;
  if (running.user !== actor.user && !(actor.isModerator && how === 'finish'))
    throw new Refused({ code: 'import-busy' });
  if (how === 'finish') return store.imports.requestFinish(origin.scope, running.user, id);
  const record = await loadLastImport(context);
  const state = { kind: 'stopped', problem: { kind: 'cancelled' } } as const;
  if (record) await store.imports.end(origin.scope, actor.user, { ...record, state });
}
