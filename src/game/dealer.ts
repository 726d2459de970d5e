import { randomInt } from 'node:crypto';
import { DIFFICULTIES, SEEDS, seedOf } from '../engine/generate.ts';
import type { Difficulty } from '../engine/types.ts';
import type { Store } from '../store/store.ts';
import { type Claim, type Pool, PoolClosed, QueueFull } from '../workers/pool.ts';
import { packKey } from './catalogue.ts';
import type { Supply } from './context.ts';
import { levelIdOf } from './pack.ts';
import { Refused } from './refusal.ts';
import type { LevelRecord } from './types.ts';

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

/** Deals generated levels from a stock in Redis, which it refills in the background. */
export class Dealer {
  private isRefilling = false;

  constructor(
    private readonly store: Store,
    private readonly pool: Pool,
    private readonly supply: Supply,
  ) {}

  private async make(difficulty: Difficulty, seed: number, claim: Claim): Promise<LevelRecord> {
    const { rows, moves } = await this.pool.run('generate', { difficulty, seed }, claim);
    return {
      id: levelIdOf(rows),
      rows,
      pack: `random ${difficulty}`,
      number: seed,
      par: { moves, proven: true },
      source: { kind: 'random', difficulty },
    };
  }

  /** A level that is not at hand is made while the player waits. `owner` is their server. */
  async deal({ difficulty, seed: text }: Order, owner: string): Promise<LevelRecord> {
    const { stock } = this.store;
    const seed = text === undefined ? undefined : seedOf(text);
    const ready = await (seed === undefined ? stock.take(difficulty) : stock.recall(difficulty, seed));
    try {
      const level =
        ready ?? (await this.make(difficulty, seed ?? randomInt(SEEDS), { owner, urgency: 'now' }));
      await stock.remember(difficulty, level);
      return level;
    } catch (error) {
      if (error instanceof QueueFull || error instanceof PoolClosed)
        throw new Refused({ code: 'generator-busy' });
      throw error;
    } finally {
      void this.refill();
    }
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
          await this.make(difficulty, randomInt(SEEDS), { owner: 'stock', urgency: 'soon' }),
        );
      }
    } catch (error) {
      if (!(error instanceof QueueFull || this.pool.isClosed)) supply.reportFault(error);
    } finally {
      this.isRefilling = false;
    }
  }
}
