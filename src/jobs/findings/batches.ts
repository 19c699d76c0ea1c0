/** This leaves room, within a URL of 8 kB, for the path, other conditions and what a paginator adds. */
const BATCH_CHARACTERS = 6000;

/** Cuts values into lists that each fit into one filter. */
export function inBatches(values: readonly string[], characters = BATCH_CHARACTERS): string[][] {
  const batches: string[][] = [];
  let room = 0;
  for (const value of values) {
    const { length } = new URLSearchParams({ "": `'${value}',` }).toString();
    if (length > room) {
      batches.push([]);
      room = characters;
    }
    batches.at(-1)?.push(value);
    room -= length;
  }
  return batches;
}
