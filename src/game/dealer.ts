import { randomInt } from 'node:crypto';
import { DIFFICULTIES, parseSeed, SEED_COUNT } from '../engine/generate.ts';
import type { Difficulty } from '../engine/types.ts';
import type { Store } from '../store/store.ts';
import { isPoolUnavailable, type JobOptions, type Pool, QueueFull } from '../workers/pool.ts';
import { DAILY, packKey } from './catalogue.ts';
import type { Supply } from './context.ts';
import { levelIdOf } from './pack.ts';
import { Refused } from './refusal.ts';
import type { Day, LevelRecord } from './types.ts';

// For the commands, which may import only types from the engine.
export { DIFFICULTIES };

export const DEFAULT_RANDOM_STOCK = 10;

/** With no seed, any level of the difficulty will do. */
export interface Order {
  readonly difficulty: Difficulty;
  readonly seed?: string | undefined;
}

/** Reads a generated level's name, such as `random hard 42`. */
export function orderIn(text: string): Order | undefined {
  const [, word, seed] = /^random (\w+)(?: (\d{1,9}))?$/.exec(packKey(text)) ?? [];
  const difficulty = DIFFICULTIES.find((each) => each === word);
  return difficulty && { difficulty, seed };
}

function refuseIfBusy(error: unknown): never {
  throw isPoolUnavailable(error) ? new Refused({ code: 'generator-busy' }) : error;
}

/** Deals generated levels from a stock in Redis, which it refills in the background. */
export class Dealer {
  private isRefilling = false;
  private readonly dailies = new Map<Day, Promise<LevelRecord>>();

  constructor(
    private readonly store: Store,
    private readonly pool: Pool,
    private readonly supply: Supply,
  ) {}

  private async generate(
    difficulty: Difficulty,
    seed: number | string,
    claim: JobOptions,
  ): Promise<Pick<LevelRecord, 'id' | 'rows' | 'par'>> {
    const { rows, moves } = await this.pool.run('generate', { difficulty, seed }, claim);
    return { id: levelIdOf(rows), rows, par: { moves, proven: true } };
  }

  private async make(difficulty: Difficulty, seed: number, claim: JobOptions): Promise<LevelRecord> {
    const level = await this.generate(difficulty, seed, claim);
    return { ...level, pack: `random ${difficulty}`, number: seed, source: { kind: 'random', difficulty } };
  }

  /** A level that is not at hand is made while the player waits. `owner` is their server. */
  async deal({ difficulty, seed: text }: Order, owner: string): Promise<LevelRecord> {
    const { stock } = this.store;
    const seed = text === undefined ? undefined : parseSeed(text);
    const ready = await (seed === undefined ? stock.take(difficulty) : stock.recall(difficulty, seed));
    try {
      const level =
        ready ??
        (await this.make(difficulty, seed ?? randomInt(SEED_COUNT), { owner, urgency: 'now' }).catch(
          refuseIfBusy,
        ));
      await stock.remember(difficulty, level);
      return level;
    } finally {
      void this.refill();
    }
  }

  /** At midnight many ask at once, and they share one search. */
  makeDaily(day: Day, difficulty: Difficulty): Promise<LevelRecord> {
    const making =
      this.dailies.get(day) ??
      this.generate(difficulty, `${DAILY} ${day}`, { owner: DAILY, urgency: 'now' })
        .then((level) => ({ ...level, pack: DAILY, number: Number(day.replaceAll('-', '')) }), refuseIfBusy)
        .finally(() => this.dailies.delete(day));
    this.dailies.set(day, making);
    return making;
  }

  /** Fills the stock, the scarcest difficulty first. It never rejects: the next deal makes up for a failure. */
  async refill(): Promise<void> {
    const { store, supply } = this;
    if (this.isRefilling || supply.randomStock === 0) return;
    this.isRefilling = true;
    try {
      for (;;) {
        const counts = await Promise.all(DIFFICULTIES.map((difficulty) => store.stock.count(difficulty)));
        const least = Math.min(...counts);
        if (least >= supply.randomStock) return;
        const difficulty = DIFFICULTIES[counts.indexOf(least)] as Difficulty;
        await store.stock.add(
          difficulty,
          await this.make(difficulty, randomInt(SEED_COUNT), { owner: 'stock', urgency: 'soon' }),
        );
      }
    } catch (error) {
      if (!(error instanceof QueueFull || this.pool.isClosed)) supply.reportFault(error);
    } finally {
      this.isRefilling = false;
    }
  }
}
