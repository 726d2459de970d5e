// Follows each open race: it sends the boards at the start, closes the race at its end, and keeps its public message
// up to date. All that it knows is in Redis, so after a restart the scheduler has it follow the race again.

import { setTimeout as sleep } from 'node:timers/promises';
import type { RaceMessage, Racer } from '../../model/races.ts';
import type { Scope } from '../../store/keys.ts';
import type { Context } from '../context.ts';
import { newId } from '../ids.ts';
import type { StartedGame } from '../play/seat-game.ts';
import { Refused } from '../refusal.ts';
import type { Services } from '../services.ts';
import { advanceRace, drawWinnersReplay, type RaceProgress } from './progress.ts';
import { createRacerContext, openRaceBoard } from './racing.ts';

/** The least time from the end of one edit to the next. */
const RACE_EDIT_MS = 2000;
/** After this many failures in a row, the race is left until the scheduler's next tick. */
const MAX_FAILURES = 5;

/** The last two reject if it is unknown what Discord did. */
export interface RaceSender {
  /** Text that changes whenever the public message would. */
  describe(progress: RaceProgress): string;
  /** If Discord refuses, the racer gets their board from the button on the public message. */
  sendBoard(context: Context, progress: RaceProgress, board: StartedGame, token: string): Promise<void>;
  /** Returns false if Discord refused. */
  edit(progress: RaceProgress, message: RaceMessage, replay: Buffer | undefined): Promise<boolean>;
}

interface FollowedRace {
  readonly scope: Scope;
  readonly id: string;
  /** What the message shows, if that is known. */
  shown: string | undefined;
  latest?: RaceProgress;
  editedAt: number;
  /** Cuts the wait for the next step short. */
  wake: () => void;
  wasWoken: boolean;
}

export class RaceUpdater {
  private readonly followed = new Map<string, FollowedRace>();
  private readonly runs = new Set<Promise<void>>();
  private readonly process = newId();
  private isStopped = false;

  constructor(
    private readonly services: Services,
    private readonly sender: RaceSender,
    private readonly now: () => number,
    readonly editMs = RACE_EDIT_MS,
  ) {}

  /** Looks at a race now, and then until it is over. `shown` is what its message has just been posted with. */
  follow(scope: Scope, id: string, shown?: RaceProgress): void {
    const key = `${scope} ${id}`;
    const known = this.followed.get(key);
    if (known) return void Object.assign(known, { wasWoken: true }).wake();
    const race = {
      scope,
      id,
      shown: shown && this.sender.describe(shown),
      editedAt: -Infinity,
      wake() {},
      wasWoken: false,
    };
    this.followed.set(key, race);
    const run = this.run(race).finally(() => {
      this.followed.delete(key);
      this.runs.delete(run);
    });
    this.runs.add(run);
  }

  /** A race as it was last read, if this process follows it. A board can show that without asking Redis. */
  findLatest(scope: Scope, id: string): RaceProgress | undefined {
    return this.followed.get(`${scope} ${id}`)?.latest;
  }

  /** Waits for the steps that are under way, so that none is left half done. */
  async stop(): Promise<void> {
    this.isStopped = true;
    for (const { wake } of this.followed.values()) wake();
    await Promise.all(this.runs);
  }

  /** Never rejects. */
  private async run(race: FollowedRace): Promise<void> {
    for (let failures = 0; failures < MAX_FAILURES && !this.isStopped; ) {
      const woken = new Promise<void>((wake) => Object.assign(race, { wake, wasWoken: false }));
      let waitMs: number | undefined = this.editMs;
      try {
        waitMs = await this.step(race);
        failures = 0;
      } catch (error) {
        if (!this.isStopped) this.services.onError(error);
        failures++;
      }
      if (waitMs === undefined && !race.wasWoken) return;
      await Promise.race([woken, sleep(waitMs, undefined, { ref: false })]);
    }
  }

  /** Returns how long to wait for the next step, or nothing after the last. */
  private async step(followed: FollowedRace): Promise<number | undefined> {
    const { store } = this.services;
    const { scope, id } = followed;
    if (!(await store.races.claim(scope, id, this.process))) {
      Object.assign(followed, { shown: undefined, latest: undefined });
      return this.editMs;
    }
    const progress = await advanceRace(store, scope, id, this.now());
    followed.latest = progress;
    if (progress) {
      const { racers, message, isShown, isClosed } = progress.race;
      await Promise.all(
        racers.map((racer) => this.sendBoard(scope, progress, racer).catch(this.services.onError)),
      );
      if (message && !isShown && this.sender.describe(progress) !== followed.shown) {
        const early = followed.editedAt + this.editMs - performance.now();
        if (early > 0) return early;
        await this.edit(followed, progress, message);
      }
      if (!isClosed) return this.editMs;
    }
    store.schedule.saveBehind({ scope, kind: 'race', id }, undefined);
    return undefined;
  }

  /** Does nothing unless the racer is still waiting for their board. */
  private async sendBoard(scope: Scope, progress: RaceProgress, racer: Racer): Promise<void> {
    const { race, names } = progress;
    if (!racer.token || !race.level || race.isClosed) return;
    const named = { ...racer, name: names.get(racer.user) ?? '' };
    const context = createRacerContext(this.services, scope, race, named, this.now());
    const board = await openRaceBoard(context, race.id).catch((error: unknown) =>
      error instanceof Refused ? undefined : Promise.reject(error),
    );
    // After a crash, the board may have been sent already.
    if (board && !board.view.message && board.view.revision === 0)
      await this.sender.sendBoard(context, progress, board, racer.token);
    await context.store.races.saveGame(scope, race.id, racer.user, board?.view.id);
  }

  /** If Discord refuses, the next press on the message brings a new token. */
  private async edit(followed: FollowedRace, progress: RaceProgress, message: RaceMessage): Promise<void> {
    const { races } = this.services.store;
    const { scope, id } = followed;
    const replay = await drawWinnersReplay(this.services, scope, progress.race);
    const isEdited = await this.sender.edit(progress, message, replay).finally(() => {
      followed.editedAt = performance.now();
    });
    if (!isEdited) return races.saveMessage(scope, id, undefined);
    if (progress.race.isClosed) await races.markShown(scope, id);
    followed.shown = this.sender.describe(progress);
  }
}
