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
