// Writes every image to a JSON Lines file. If it is killed, run it again and it goes on where it stopped.
// Usage: export-inventory.ts [file]
import { open, rename } from "node:fs/promises";
import { connect, stopOnError } from "./connect.js";
import { StateFile } from "./state-file.js";

interface Progress {
  checkpoint: string | undefined;
  /** How much of the file the checkpoint covers. */
  bytes: number;
  rows: number;
}

const START: Progress = { checkpoint: undefined, bytes: 0, rows: 0 };

async function exportInventory(path: string): Promise<void> {
  const { client, fingerprint } = connect();
  const state = new StateFile<Progress>(`${path}.state`, fingerprint);
  // The file gets its real name last, so that nobody takes half an export for a whole one.
  const file = await open(`${path}.partial`, "a");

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

  await file.close();
  state.remove();
  await rename(`${path}.partial`, path);
  console.log(`Wrote ${progress.rows} images to ${path}`);
}

await exportInventory(process.argv[2] ?? "inventory.jsonl").catch(stopOnError);
