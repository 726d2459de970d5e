import { randomInt } from 'node:crypto';
import { parseSeed, SEED_COUNT } from '../../engine/generator/rng.ts';
import { DIFFICULTIES, type Difficulty, LEVEL_STYLES, type LevelStyle } from '../../engine/types.ts';
import type { Day } from '../../model/daily.ts';
import type { LevelRecord } from '../../model/levels.ts';
import type { Store } from '../../store/store.ts';
import { isPoolUnavailable, type JobOptions, type Pool, QueueFull } from '../../workers/pool.ts';
import { computeLevelId } from '../ids.ts';
import { Refused } from '../refusal.ts';
import { SingleFlight } from '../single-flight.ts';
import { normalise } from '../text.ts';
import { DAILY } from './catalogue.ts';

export interface LevelRecipe {
  readonly difficulty: Difficulty;
  readonly style?: LevelStyle;
}

/** With no seed, any level of the recipe will do. */
export interface RandomLevelRequest extends LevelRecipe {
  readonly seed?: string;
}

const STYLE = `(${LEVEL_STYLES.join('|').replaceAll('-', '[- ]')})`;
const RANDOM_NAME = new RegExp(
  `^random (?:${STYLE} )?(${DIFFICULTIES.join('|')})(?: ${STYLE})?(?: (\\d{1,9}))?$`,
);

const recipeName = ({ difficulty, style }: LevelRecipe, separator: string): string =>
  style ? `${style}${separator}${difficulty}` : difficulty;

/** Parses a generated level's name, such as `random hard 42` or `random loop hard 42`. */
export function parseRandomName(text: string): RandomLevelRequest | undefined {
  const [, before, difficulty, after, seed] = RANDOM_NAME.exec(normalise(text)) ?? [];
  const style = (before ?? after)?.replace(' ', '-');
  return difficulty ? ({ difficulty, style, seed } as RandomLevelRequest) : undefined;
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
    { difficulty, style }: LevelRecipe,
    seed: number | string,
    job: JobOptions,
  ): Promise<Pick<LevelRecord, 'id' | 'rows' | 'par'>> {
    const { rows, moves } = await this.pool.run('generate', { difficulty, style, seed }, job);
    return { id: computeLevelId(rows), rows, par: { moves, proven: true } };
  }

  private async generateRandom(
    { difficulty, style }: LevelRecipe,
    job: JobOptions,
    seed = randomInt(SEED_COUNT),
  ): Promise<LevelRecord> {
    const source = { kind: 'random', difficulty, ...(style && { style }) } as const;
    return {
      ...(await this.generate(source, seed, job)),
      pack: `random ${recipeName(source, ' ')}`,
      number: seed,
      source,
    };
  }

  /** The stock has only levels with no style. Others are generated while the player waits. `owner` is their server. */
  async take({ seed: text, ...recipe }: RandomLevelRequest, owner: string): Promise<LevelRecord> {
    const stored = this.store.randomLevels;
    const seed = text === undefined ? undefined : parseSeed(text);
    const ready = await (seed === undefined
      ? recipe.style === undefined && stored.takeFromStock(recipe.difficulty)
      : stored.load(recipeName(recipe, '-'), seed));
    try {
      const level =
        ready || (await this.generateRandom(recipe, { owner, urgency: 'now' }, seed).catch(refuseIfBusy));
      // It is only a cache, for a friend who asks for the same seed.
      stored.save(recipeName(recipe, '-'), level).catch(this.onError);
      return level;
    } finally {
      void this.refill();
    }
  }

  /** At midnight many players ask at once, and they share one search. */
  generateDaily(day: Day, recipe: LevelRecipe): Promise<LevelRecord> {
    return this.dailies.run(day, () =>
      this.generate(recipe, `${DAILY} ${day}`, { owner: DAILY, urgency: 'now' }).then(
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
          await this.generateRandom({ difficulty }, { owner: 'stock', urgency: 'soon' }),
        );
      }
    } catch (error) {
      if (!(error instanceof QueueFull || this.pool.isClosed)) this.onError(error);
    } finally {
      this.isRefilling = false;
    }
  }
}
