/** First in, first out, in constant time. `Array.shift` and a Set both slow down when they are long. */
export class Fifo<Item> {
  #arriving: Item[] = [];
  /** In reverse order, so that the next item is the last. */
  #leaving: Item[] = [];

  add(item: Item): void {
    this.#arriving.push(item);
  }

  peek(): Item | undefined {
    if (this.#leaving.length === 0) {
      this.#leaving = this.#arriving.reverse();
      this.#arriving = [];
    }
    return this.#leaving.at(-1);
  }

  removeFirst(): void {
    if (this.peek()) this.#leaving.pop();
  }
}

/** A queue in which the keys take turns, and each key's items keep their order. */
export class RoundRobin<Key, Item> {
  readonly #itemsByKey = new Map<Key, Fifo<Item>>();
  readonly #rotation = new Fifo<{ key: Key; items: Fifo<Item> }>();

  add(key: Key, item: Item): void {
    const items = this.#itemsByKey.get(key) ?? new Fifo<Item>();
    if (!items.peek()) {
      this.#itemsByKey.set(key, items);
      this.#rotation.add({ key, items });
    }
    items.add(item);
  }

  peek(): Item | undefined {
    return this.#rotation.peek()?.items.peek();
  }

  removeFirst(): void {
    const first = this.#rotation.peek();
    if (!first) return;
    this.#rotation.removeFirst();
    first.items.removeFirst();
    if (first.items.peek()) this.#rotation.add(first);
    else this.#itemsByKey.delete(first.key);
  }
}
