import type { Scope } from '../keys.ts';
import type { Database } from '../redis/database.ts';
import type { LuaScript } from '../redis/script.ts';

/** The day's post, the update of its list of solvers, an event's start or end, or a race's public message. */
export type TaskKind = 'daily' | 'solvers' | 'event' | 'race';

export interface Task {
  readonly scope: Scope;
  readonly kind: TaskKind;
  /** A race's id. A server has one task of each other kind. */
  readonly id?: string;
}

export interface DueTask extends Task {
  readonly at: number;
}

/**
 * A task that was scheduled again while it ran keeps the earlier of the two times.
 * KEYS: due posts. ARGV: task, its time as it was read, then any next time.
 */
const RESCHEDULE: LuaScript = {
  name: 'sokobanReschedule',
  lua: `
    local stored, next = tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1])), tonumber(ARGV[3])
    if not stored or (stored ~= tonumber(ARGV[2]) and stored <= (next or math.huge)) then return end
    if next then redis.call('ZADD', KEYS[1], ARGV[3], ARGV[1]) else redis.call('ZREM', KEYS[1], ARGV[1]) end`,
};

/** The day's post is listed by its scope alone. */
const toMember = ({ scope, kind, id }: Task): string =>
  kind === 'daily' ? scope : [scope, kind, ...(id ? [id] : [])].join(' ');

/** When each server's background work is next due. */
export class ScheduleStore {
  constructor(private readonly db: Database) {}

  async loadDue(now: number): Promise<DueTask[]> {
    const key = this.db.keys.duePosts();
    const flat = await this.db.read((redis) => redis.zrangebyscore(key, '-inf', now, 'WITHSCORES'));
    return flat.flatMap((member, index) => {
      const [scope, kind = 'daily', id] = member.split(' ') as [Scope, TaskKind?, string?];
      return index % 2 === 0 ? { scope, kind, id, at: Number(flat[index + 1]) } : [];
    });
  }

  /** With no time, the task is removed. */
  async save(task: Task, at: number | undefined): Promise<void> {
    const key = this.db.keys.duePosts();
    await (at === undefined
      ? this.db.writeBookkeeping('ZREM', key, toMember(task))
      : this.db.writeBookkeeping('ZADD', key, at, toMember(task)));
  }

  /** `save`, for play, which must not wait for the node that holds the list. */
  saveBehind(task: Task, at: number | undefined): void {
    this.db.writeBehind(this.db.keys.duePosts(), toMember(task), at);
  }

  /** For a task that has run. With no `next` time it is done. */
  async reschedule(task: DueTask, next: number | undefined): Promise<void> {
    const args = [toMember(task), task.at, ...(next === undefined ? [] : [next])];
    await this.db.run(RESCHEDULE, [this.db.keys.duePosts()], args);
  }

  async deleteAll(scope: Scope): Promise<void> {
    const key = this.db.keys.duePosts();
    for (const member of await this.db.loadSortedSet(key))
      if (member.startsWith(`${scope} `)) await this.db.write('ZREM', key, member);
  }
}
