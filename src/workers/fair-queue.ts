/** A round-robin queue: owners take turns, and each owner's items keep their order. */
export class FairQueue<Item extends { readonly owner: string }> {
  size = 0;
  /** The Map's insertion order is the turn order. */
  private readonly queues = new Map<string, Item[]>();

  countFor(owner: string): number {
    return this.queues.get(owner)?.length ?? 0;
  }

  add(item: Item, place: 'last' | 'first' = 'last'): void {
    const queue = this.queues.get(item.owner) ?? [];
    queue.splice(place === 'last' ? queue.length : 0, 0, item);
    this.queues.set(item.owner, queue);
    this.size++;
  }

  /** Each owner's first item, in turn order. */
  heads(): Item[] {
    return [...this.queues.values()].flatMap((queue) => queue.slice(0, 1));
  }

  all(): Item[] {
    return [...this.queues.values()].flat();
  }

  /** Takes out an item, and sends its owner to the back. */
  take(item: Item): void {
    const rest = this.queues.get(item.owner)?.filter((other) => other !== item) ?? [];
    this.queues.delete(item.owner);
    if (rest.length > 0) this.queues.set(item.owner, rest);
    this.size--;
  }
}
