const HEX_DIGITS = "0123456789abcdef";

/** A small seeded generator (xorshift32). It is for believable data, not for secrets. */
export class Random {
  #state: number;

  /** Each `stream` is independent, so that more images do not mean other users. */
  constructor(seed: number, stream: string) {
    let state = 2166136261;
    for (const character of `${stream}:${seed}`) state = Math.imul(state ^ character.charCodeAt(0), 16777619);
    this.#state = state || 1;
  }

  #next(): number {
    let state = this.#state;
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.#state = state;
    return Math.imul(state, 0x2c1b3c6d) >>> 0;
  }

  below(limit: number): number {
    return Math.floor((this.#next() / 2 ** 32) * limit);
  }

  chance(probability: number): boolean {
    return this.#next() / 2 ** 32 < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  /** Some of the items, each at most once, in a random order. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    const left = [...items];
    return times(count, () => left.splice(this.below(left.length), 1)).flat();
  }

  /** `digits` must be a multiple of 8. */
  hex(digits: number): string {
    const codes: number[] = [];
    while (codes.length < digits) {
      const word = this.#next();
      for (let shift = 28; shift >= 0; shift -= 4) codes.push(HEX_DIGITS.charCodeAt((word >>> shift) & 15));
    }
    // Built in one step, since a string that is joined from pieces takes several times the memory.
    return String.fromCharCode(...codes);
  }

  uuid(): string {
    return uuidFrom(this.hex(32));
  }
}

export const uuidFrom = (hex: string): string =>
  hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));
