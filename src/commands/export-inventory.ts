// Writes every image to a JSON Lines file. If it is killed, run it again and it goes on where it stopped.
// Usage: export-inventory.ts [file] [child CID ...] [--sandbox]
import type { Client } from "../index.js";
import { type FileHandle, open, rename } from "node:fs/promises";
import { format, parse } from "node:path";
import { parseArgs } from "node:util";
import { CID, connect, print, readCids, reportFailure, SANDBOX_FLAG, stop, stopOnError } from "../../docs/examples/connect.js";
import { StateFile, withLock } from "./shell/state-file.js";

interface Progress {
  checkpoint: string | undefined;
  /** How much of the file the checkpoint covers. */
  bytes: number;
  rows: number;
}

const START: Progress = { checkpoint: undefined, bytes: 0, rows: 0 };
/** Each holds some files open, and a process may have only so many. */
const CHILDREN_AT_ONCE = 8;

async function exportInventory(client: Client, path: string, fingerprint: string): Promise<void> {
  const state = new StateFile<Progress>(`${path}.state`, fingerprint);
  // The file gets its real name last, so that nobody takes half an export for a whole one.
  const file = await open(`${path}.partial`, "a");
  const rows = await appendImages(client, file, state).finally(() => file.close());
  state.remove();
  await rename(`${path}.partial`, path);
  await print(`Wrote ${rows} images to ${path}\n`);
}

/** Gives the number of rows in the file. */
async function appendImages(client: Client, file: FileHandle, state: StateFile<Progress>): Promise<number> {
  let progress = state.load() ?? START;
  if ((await file.stat()).size < progress.bytes) {
    console.error("The partial file has lost rows, so the export starts again.");
    state.remove();
    progress = START;
  }
  // Anything beyond this was written after the last checkpoint, and will come again.
  await file.truncate(progress.bytes);

  const images = client.images.ReadCombinedImagesExport.paginate({}, { resumeFrom: progress.checkpoint });
  for await (const { resources, checkpoint } of images.pages()) {
    const lines = Buffer.from(resources.map((image) => `${JSON.stringify(image)}\n`).join(""));
    // The rows must be on disk before the checkpoint that covers them.
    await file.appendFile(lines);
    await file.sync();
    progress = { checkpoint, bytes: progress.bytes + lines.length, rows: progress.rows + resources.length };
    state.save(progress);
    if (process.stderr.isTTY) process.stderr.write(`${progress.rows} images\r`);
  }
  return progress.rows;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: SANDBOX_FLAG });
  const [path = "inventory.jsonl", ...others] = positionals;
  if (!path.trim() || CID.test(path)) stop("Usage: export-inventory.ts [file] [child CID ...]. The file comes first.");
  const waiting = readCids(others);
  const { client, fingerprint, fingerprintOf } = connect(values.sandbox);
  if (waiting.length === 0) return withLock(path, () => exportInventory(client, path, fingerprint));

  const { dir, name, ext } = parse(path);
  async function exportChildren(): Promise<void> {
    for (let cid = waiting.shift(); cid; cid = waiting.shift()) {
      const [child, file, login] = [
        client.forCustomer(cid),
        format({ dir, name: `${name}.${cid}`, ext }),
        fingerprintOf(cid),
      ];
      await withLock(file, () => exportInventory(child, file, login)).catch(reportFailure(cid));
    }
  }
  await Promise.all(Array.from({ length: CHILDREN_AT_ONCE }, exportChildren));
}

main().catch(stopOnError);
