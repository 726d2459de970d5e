import { randomInt } from 'node:crypto';
import { parseSeed, SEED_COUNT } from '../../engine/generator/rng.ts';
import { DIFFICULTIES, type Difficulty } from '../../engine/types.ts';
import type { Day } from '../../model/daily.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Store } from '../../store/store.ts';
import { isPoolUnavailable, type JobOptions, type Pool, QueueFull } from '../../workers/pool.ts';
import { computeLevelId } from '../ids.ts';
import { Refused } from '../refusal.ts';
import { SingleFlight } from '../single-flight.ts';
import { normalise } from '../text.ts';
import { DAILY } from './catalogue.ts';

/** With no seed, any level of the difficulty will do. */
export interface RandomLevelRequest {
  readonly difficulty: Difficulty;
  readonly seed?: string;
}

/** Parses a generated level's name, such as `random hard 42`. */
export function parseRandomName(text: string): RandomLevelRequest | undefined {
  const [, word, seed] = /^random (\w+)(?: (\d{1,9}))?$/.exec(normalise(text)) ?? [];
  const difficulty = DIFFICULTIES.find((each) => each === word);
  return difficulty && { difficulty, seed };
}

function refuseIfBusy(error: unknown): never {
  throw isPoolUnavailable(error) ? new Refused({ code: 'generator-busy' }) : error;
}

/** Hands out generated levels from a stock in Redis, which it refills in the background. */
export class RandomLevels {
  private isRefilling = false;
  private wantedStock = 0;
  private readonly dailies = new SingleFlight<LevelRecord>();

  constructor(
    private readonly store: Store,
    private readonly pool: Pool,
    private readonly stockSize: number,
    private readonly onError: (error: unknown) => void,
  ) {}

  private async generate(
    difficulty: Difficulty,
    seed: number | string,
    job: JobOptions,
  ): Promise<Pick<LevelRecord, 'id' | 'rows' | 'par'>> {
    const { rows, moves } = await this.pool.run('generate', { difficulty, seed }, job);
    return { id: computeLevelId(rows), rows, par: { moves, proven: true } };
  }

  private async generateRandom(
    difficulty: Difficulty,
    job: JobOptions,
    seed = randomInt(SEED_COUNT),
  ): Promise<LevelRecord> {
    const level = await this.generate(difficulty, seed, job);
    return { ...level, pack: `random ${difficulty}`, number: seed, source: { kind: 'random', difficulty } };
  }

  /** A level that is not in stock is generated while the player waits. `owner` is their server. */
  async take({ difficulty, seed: text }: RandomLevelRequest, owner: string): Promise<LevelRecord> {
    const stored = this.store.randomLevels;
    const seed = text === undefined ? undefined : parseSeed(text);
    const ready = await (seed === undefined
      ? stored.takeFromStock(difficulty)
      : stored.load(difficulty, seed));
    try {
      const level =
        ready ?? (await this.generateRandom(difficulty, { owner, urgency: 'now' }, seed).catch(refuseIfBusy));
      // It is only a cache, for a friend who asks for the same seed.
      stored.save(difficulty, level).catch(this.onError);
      return level;
    } finally {
      void this.refill();
    }
  }

  /** At midnight many players ask at once, and they share one search. */
  generateDaily(day: Day, difficulty: Difficulty): Promise<LevelRecord> {
    return this.dailies.run(day, () =>
      this.generate(difficulty, `${DAILY} ${day}`, { owner: DAILY, urgency: 'now' }).then(
        (level) => ({ ...level, pack: DAILY, number: Number(day.replaceAll('-', '')) }),
        refuseIfBusy,
      ),
    );
  }

  /** Fills the stock, the scarcest difficulty first. It never rejects: the next `take` tries again. */
  async refill(size = this.stockSize): Promise<void> {
    const stored = this.store.randomLevels;
    this.wantedStock = Math.max(this.wantedStock, size);
    if (this.isRefilling || size === 0) return;
    this.isRefilling = true;
    try {
      for (;;) {
        const counts = await Promise.all(DIFFICULTIES.map((difficulty) => stored.countStock(difficulty)));
        const least = Math.min(...counts);
        if (least >= this.wantedStock) return;
        const difficulty = DIFFICULTIES[counts.indexOf(least)] as Difficulty;
        await stored.addToStock(
          difficulty,
          await this.generateRandom(difficulty, { owner: 'stock', urgency: 'soon' }),
        );
      }
    } catch (error) {
      if (!(error instanceof QueueFull || this.pool.isClosed)) this.onError(error);
    } finally {
      this.isRefilling = false;
    }
  }
}
