/** Maps items with only so many at work at once. After a failure it starts no more, and throws once the rest have ended. */
export async function inParallel<Item, Result>(
  items: readonly Item[],
  atOnce: number,
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  const errors: unknown[] = [];
  const waiting = items.entries();
  async function workThrough(): Promise<void> {
    for (const [index, item] of waiting) if (errors.length === 0) results[index] = await work(item);
  }
  await Promise.all(Array.from({ length: atOnce }, () => workThrough().catch((error: unknown) => errors.push(error))));
  if (errors.length > 0) throw errors[0];
  return results;
}

/** Yields each result in its turn, while the work on the next items goes on. */
export async function* inOrder<Item, Result>(
  items: Iterable<Item> | AsyncIterable<Item>,
  atOnce: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const ahead: Promise<Result>[] = [];
  for await (const item of items) {
    const result = work(item);
    // A failure is thrown in its turn, or never if the loop ends before it.
    result.catch(() => {});
    if (ahead.push(result) >= atOnce) yield* ahead.splice(0, 1);
  }
  yield* ahead;
}
