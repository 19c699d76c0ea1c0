// Writes every image to a JSON Lines file. If it is killed, run it again and it goes on where it stopped.
// Usage: export-inventory.ts [file] [child CID ...]
import { type FileHandle, open, rename } from "node:fs/promises";
import { format, parse } from "node:path";
import type { Client } from "container-security-client";
import { CID, connect, readCids, reportFailure, stop, stopOnError } from "./connect.js";
import { StateFile } from "./state-file.js";

interface Progress {
  checkpoint: string | undefined;
  /** How much of the file the checkpoint covers. */
  bytes: number;
  rows: number;
}

const START: Progress = { checkpoint: undefined, bytes: 0, rows: 0 };

async function exportInventory(client: Client, path: string, fingerprint: string): Promise<void> {
  const state = new StateFile<Progress>(`${path}.state`, fingerprint);
  // The file gets its real name last, so that nobody takes half an export for a whole one.
  const file = await open(`${path}.partial`, "a");
  const rows = await appendImages(client, file, state).finally(() => file.close());
  state.remove();
  await rename(`${path}.partial`, path);
  console.log(`Wrote ${rows} images to ${path}`);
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

async function main(path = "inventory.jsonl", ...others: string[]): Promise<void> {
  if (CID.test(path)) stop("Usage: export-inventory.ts [file] [child CID ...]. The file comes first.");
  const children = readCids(others);
  const { client, fingerprint, fingerprintOf } = connect();
  if (children.length === 0) return exportInventory(client, path, fingerprint);

  const { dir, name, ext } = parse(path);
  const exportChild = (cid: string): Promise<void> =>
    exportInventory(client.forCustomer(cid), format({ dir, name: `${name}.${cid}`, ext }), fingerprintOf(cid));
  // The children share one queue, and take turns in it.
  await Promise.all(children.map((cid) => exportChild(cid).catch((error: unknown) => reportFailure(cid, error))));
}

main(...process.argv.slice(2)).catch(stopOnError);
