/** Lets callers who ask for the same key at the same time share one run of a task. */
export class SingleFlight<T> {
  private readonly running = new Map<string, Promise<T>>();

  run(key: string, task: () => Promise<T>): Promise<T> {
    const result = this.running.get(key) ?? task().finally(() => this.running.delete(key));
    this.running.set(key, result);
    return result;
  }
}
