/** What a search may use. A limit that is left out does not apply. */
export interface SearchLimits {
  readonly seconds?: number;
  /** Positions examined. Unlike time, this gives the same result on every machine. */
  readonly nodes?: number;
  /** Counts every allocation, even replaced tables, which may not be garbage-collected yet. */
  readonly bytes?: number;
}

export type Resource = 'time' | 'nodes' | 'memory';

/** Aborts a search. It never leaves the solver. */
export class OutOfBudget extends Error {
  constructor(
    readonly budget: Budget,
    readonly resource: Resource,
  ) {
    super(`Out of ${resource}`);
  }
}

type TypedArray = Uint8Array | Uint16Array | Int32Array | Float64Array;
type ArrayType<T> = { new (length: number): T; BYTES_PER_ELEMENT: number };

const NODES_PER_TIME_CHECK = 16;

export class Budget {
  nodes = 0;
  private bytes = 0;
  private readonly deadline: number;
  private readonly maxNodes: number;
  private readonly maxBytes: number;

  /** `onClock` is called at each time check, many times a second. */
  constructor(
    { seconds = Infinity, nodes = Infinity, bytes = Infinity }: SearchLimits,
    private readonly onClock?: (now: number) => void,
    private readonly parent?: Budget,
  ) {
    this.deadline = performance.now() + seconds * 1000;
    this.maxNodes = nodes;
    this.maxBytes = bytes;
  }

  get secondsLeft(): number {
    return Math.min((this.deadline - performance.now()) / 1000, this.parent?.secondsLeft ?? Infinity);
  }

  countNode(): void {
    for (let budget: Budget | undefined = this; budget; budget = budget.parent) {
      if (++budget.nodes > budget.maxNodes) throw new OutOfBudget(budget, 'nodes');
    }
    if (this.nodes % NODES_PER_TIME_CHECK === 0) this.checkTime();
  }

  /** Call this in work that grows with the level's size and counts no nodes. */
  checkTime(now = performance.now()): void {
    this.parent?.checkTime(now);
    this.onClock?.(now);
    if (now > this.deadline) throw new OutOfBudget(this, 'time');
  }

  allocate<T extends TypedArray>(kind: ArrayType<T>, length: number): T {
    this.bytes += length * kind.BYTES_PER_ELEMENT;
    if (this.bytes > this.maxBytes) throw new OutOfBudget(this, 'memory');
    return new kind(length);
  }

  double<T extends TypedArray>(array: T): T {
    const larger = this.allocate(array.constructor as ArrayType<T>, array.length * 2);
    larger.set(array);
    return larger;
  }

  private child(limits: SearchLimits): Budget {
    return new Budget({ ...limits, bytes: this.maxBytes - this.bytes }, undefined, this);
  }

  /** Runs `work` on the remaining budget. Its time and nodes count here; its memory is released. */
  runChild<T>(work: (all: Budget) => T): T {
    return work(this.child({}));
  }

  /** Like `runChild` with tighter limits. Returns undefined if those or the memory run out. */
  tryWithin<T>(limits: Omit<SearchLimits, 'bytes'>, work: (child: Budget) => T): T | undefined {
    const child = this.child(limits);
    try {
      return work(child);
    } catch (error) {
      if (error instanceof OutOfBudget && error.budget === child) return undefined;
      throw error;
    }
  }
}
