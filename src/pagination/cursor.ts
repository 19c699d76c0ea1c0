import type { Fields as Input } from "../json.js";
import { type Batch, noProgress, recordsOf, type Run } from "./run.js";

const END_MARKERS = ["", "null", "[]", "{}"];

export async function* cursorBatches(run: Run): AsyncGenerator<Batch> {
  const { query, pageSize, invoke, options } = run;
  const seen = new Set<unknown>();
  const note = (sign: unknown): unknown => (seen.has(sign) ? noProgress(run) : seen.add(sign));

  let after = query.after as string | undefined;
  do {
    note(after);
    const { meta, resources } = await invoke({ ...query, after, limit: pageSize }, options);
    const page = resources as Input;
    const rows = recordsOf(run, page.results);
    // A service that ignores the cursor may still hand out a new one each time.
    note(JSON.stringify([rows.length, rows[0], rows.at(-1)]));

    // The cursor's type is not published, so anything but a string goes back as its JSON.
    const cursor = typeof page.after === "string" ? page.after : JSON.stringify(page.after ?? null);
    after = rows.length === 0 || END_MARKERS.includes(cursor) ? undefined : cursor;
    yield { resources: rows, meta, after };
  } while (after);
}
