/** A line in which owners take turns, and each owner's items keep their order. */
export class FairQueue<Item extends { readonly owner: string }> {
  size = 0;
  /** A Map keeps the order of insertion, which is the order of turns. */
  private readonly lines = new Map<string, Item[]>();

  countOf(owner: string): number {
    return this.lines.get(owner)?.length ?? 0;
  }

  add(item: Item, place: 'last' | 'first' = 'last'): void {
    const line = this.lines.get(item.owner) ?? [];
    line.splice(place === 'last' ? line.length : 0, 0, item);
    this.lines.set(item.owner, line);
    this.size++;
  }

  /** The items that could be next, one for each owner, in the order of their turns. */
  heads(): Item[] {
    return [...this.lines.values()].flatMap((line) => line.slice(0, 1));
  }

  /** Takes out one of `heads`, and sends its owner to the back. */
  take({ owner }: Item): void {
    const rest = this.lines.get(owner)?.slice(1) ?? [];
    this.lines.delete(owner);
    if (rest.length > 0) this.lines.set(owner, rest);
    this.size--;
  }
}
