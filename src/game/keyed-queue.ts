/** Runs the tasks of one key one at a time, in the order they came. Different keys never wait for each other. */
export class KeyedQueue {
  private readonly tails = new Map<string, Promise<void>>();

  /** Whether a task of this key is running or waiting. */
  has(key: string): boolean {
    return this.tails.has(key);
  }

  /** A task with several keys waits for the earlier tasks of each. One that fails does not stop those behind it. */
  run<T>(keyOrKeys: string | readonly string[], task: () => Promise<T>): Promise<T> {
    const keys = [keyOrKeys].flat();
    const result = Promise.all(keys.map((key) => this.tails.get(key))).then(task);
    const release = (): void => {
      for (const key of keys) if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = result.then(release, release);
    for (const key of keys) this.tails.set(key, tail);
    return result;
  }
}
