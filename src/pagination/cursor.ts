import { type Listing, noProgress, recordsOf } from "./listing.js";
import type { Batch } from "./paginator.js";

const END_MARKERS = ["", "null", "[]", "{}"];

/** The cursor's type is not published, so anything but a string goes back as its JSON. */
function readCursor(after: unknown): string | undefined {
  if (typeof after === "string") return after || undefined;
  const json = JSON.stringify(after ?? null);
  return END_MARKERS.includes(json) ? undefined : json;
}

export async function* cursorBatches({ id, query, pageSize, request }: Listing): AsyncGenerator<Batch> {
  const cursors = new Set<unknown>();
  const fingerprints = new Set<string>();
  let after = query.after as string | undefined;
  do {
    if (cursors.has(after)) throw noProgress(id, "a cursor that was already used");
    cursors.add(after);

    const { meta, resources } = await request({ ...query, after, limit: String(pageSize) });
    const page = resources as { results: unknown; after?: unknown };
    const records = recordsOf(id, page.results);
    // A service that ignores the cursor may still hand out a new one each time.
    const fingerprint = JSON.stringify([records.length, records[0], records.at(-1)]);
    if (fingerprints.has(fingerprint)) throw noProgress(id, "a new cursor");
    fingerprints.add(fingerprint);

    after = records.length > 0 ? readCursor(page.after) : undefined;
    yield { resources: records, meta, after };
  } while (after !== undefined);
}
