/** What a search may use. A limit that is left out does not apply. */
export interface SearchLimits {
  readonly seconds?: number;
  /** Positions looked at. Unlike time, this gives the same result on every machine. */
  readonly nodes?: number;
  /** Every table that is allocated counts, outgrown ones too, since they may not be collected yet. */
  readonly bytes?: number;
}

export type Resource = 'time' | 'nodes' | 'memory';

/** Unwinds a search from wherever it stands. It never leaves the solver. */
export class OutOfBudget extends Error {
  constructor(
    readonly budget: Budget,
    readonly resource: Resource,
  ) {
    super(`Out of ${resource}`);
  }
}

type Numbers = Uint8Array | Uint16Array | Int32Array | Float64Array;

const NODES_PER_CLOCK_READING = 16;

export class Budget {
  nodes = 0;
  private bytes = 0;
  private readonly deadline: number;
  private readonly maxNodes: number;
  private readonly maxBytes: number;

  /** `onClock` is called whenever the clock is read, which is many times a second. */
  constructor(
    { seconds = Infinity, nodes = Infinity, bytes = Infinity }: SearchLimits,
    private readonly onClock?: (now: number) => void,
    private readonly whole?: Budget,
  ) {
    this.deadline = performance.now() + seconds * 1000;
    this.maxNodes = nodes;
    this.maxBytes = bytes;
  }

  get secondsLeft(): number {
    return Math.min((this.deadline - performance.now()) / 1000, this.whole?.secondsLeft ?? Infinity);
  }

  /** Counts one position. */
  spend(): void {
    for (let budget: Budget | undefined = this; budget; budget = budget.whole) {
      if (++budget.nodes > budget.maxNodes) throw new OutOfBudget(budget, 'nodes');
    }
    if (this.nodes % NODES_PER_CLOCK_READING === 0) this.checkTime();
  }

  /** For work that grows with the level, and not with the number of positions. */
  checkTime(now = performance.now()): void {
    this.whole?.checkTime(now);
    this.onClock?.(now);
    if (now > this.deadline) throw new OutOfBudget(this, 'time');
  }

  allocate<T extends Numbers>(
    kind: { new (length: number): T; BYTES_PER_ELEMENT: number },
    length: number,
  ): T {
    this.bytes += length * kind.BYTES_PER_ELEMENT;
    if (this.bytes > this.maxBytes) throw new OutOfBudget(this, 'memory');
    return new kind(length);
  }

  /** A copy of `array` that is twice as long. */
  double<T extends Numbers>(array: T): T {
    const kind = array.constructor as { new (length: number): T; BYTES_PER_ELEMENT: number };
    const larger = this.allocate(kind, array.length * 2);
    larger.set(array);
    return larger;
  }

  private part(limits: SearchLimits): Budget {
    return new Budget({ ...limits, bytes: this.maxBytes - this.bytes }, undefined, this);
  }

  /** Runs `work` on all that is left. Its time and nodes count here; its memory is free again afterwards. */
  lend<T>(work: (all: Budget) => T): T {
    return work(this.part({}));
  }

  /** As `lend`, but within further limits, and it gives nothing if those or the memory run out. */
  attempt<T>(limits: Omit<SearchLimits, 'bytes'>, work: (part: Budget) => T): T | undefined {
    const part = this.part(limits);
    try {
      return work(part);
    } catch (error) {
      if (error instanceof OutOfBudget && error.budget === part) return undefined;
      throw error;
    }
  }
}
