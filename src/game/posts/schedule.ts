// Runs each server's background work when it is due.

import { scopeOwner } from '../../store/keys.ts';
import type { Task, TaskKind } from '../../store/posts/schedule-store.ts';
import type { GuildList } from '../privacy/retention.ts';
import type { Services } from '../services.ts';
import { CLAIM_MS } from './post-once.ts';

const TASKS_AT_ONCE = 8;

/** Returns when the task is next due, or nothing if it is done. It must be safe to repeat. */
type TaskRunner = (task: Task, now: number) => Promise<number | undefined>;

export type TaskRunners = Readonly<Record<TaskKind, TaskRunner>>;

interface ScheduleOptions {
  readonly now: () => number;
  readonly runners: TaskRunners;
  /** Each process works for the servers of its own shards. */
  readonly guilds: GuildList;
  readonly signal: AbortSignal;
}

/** A task that fails stays due, and holds up no other. */
export async function runDueTasks(
  { store: { schedule }, onError }: Services,
  { now, runners, guilds, signal }: ScheduleOptions,
): Promise<void> {
  const due = (await schedule.loadDue(now())).filter(({ scope }) => guilds.covers(scopeOwner(scope)));
  const work = async (): Promise<void> => {
    for (let task = due.pop(); task && !signal.aborted; task = due.pop()) {
      try {
        const next = await runners[task.kind](task, now());
        if (next === undefined || next > now()) await schedule.reschedule(task, next);
      } catch (error) {
        onError(error);
      }
    }
  };
  await Promise.all(Array.from({ length: TASKS_AT_ONCE }, work));
}

/** Makes a `change`, and runs its task at once. It is scheduled first, so a crash or a failure only delays it. */
export async function changeAndRun(
  { store: { schedule }, onError }: Services,
  task: Task,
  now: number,
  { change, run }: { change: () => Promise<void>; run: () => ReturnType<TaskRunner> },
): Promise<void> {
  const at = now + CLAIM_MS;
  await schedule.save(task, at);
  await change();
  await run()
    .then((next) => schedule.reschedule({ ...task, at }, next))
    .catch(onError);
}
