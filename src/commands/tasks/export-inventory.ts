import { statSync } from "node:fs";
import { type FileHandle, open, rename, rm } from "node:fs/promises";
import { isCid } from "../../client/util/formats.js";
import type { Client } from "../../index.js";
import type { Command } from "../shell/command.js";
import { ANY_CUSTOMERS, inEachCustomer, readCidOperands } from "../shell/customers.js";
import { UsageError } from "../shell/errors.js";
import type { Shell } from "../shell/shell.js";
import { fileFor, StateFile, withLock } from "../shell/state-file.js";

interface Progress {
  checkpoint: string | undefined;
  /** How much of the file the checkpoint covers. */
  bytes: number;
  rows: number;
}

const START: Progress = { checkpoint: undefined, bytes: 0, rows: 0 };
/** Each holds some files open, and a process may have only so many. */
const CHILDREN_AT_ONCE = 8;

/** Rows that have waited longer may be of images that are long gone. */
const OLDEST_PROGRESS_MS = 86_400_000;

const statOf = (path: string): { size: number; mtimeMs: number } =>
  statSync(path, { throwIfNoEntry: false }) ?? { size: 0, mtimeMs: Infinity };

function progressOf(path: string, state: StateFile<Progress>, shell: Shell): Progress {
  const progress = state.load();
  const [partial, saved] = [statOf(`${path}.partial`), statOf(`${path}.state`)];
  const isOld = Date.now() - Math.min(partial.mtimeMs, saved.mtimeMs) > OLDEST_PROGRESS_MS;
  if (!progress || (!isOld && partial.size >= progress.bytes)) return progress ?? START;
  shell.tell(`${path}.partial ${isOld ? "is more than a day old" : "has lost rows"}, so the export starts again.`);
  state.remove();
  return START;
}

/** Gives the number of rows in the file. */
async function appendImages(
  client: Client,
  file: FileHandle,
  state: StateFile<Progress>,
  progress: Progress,
  shell: Shell,
): Promise<number> {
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
    shell.showProgress(`${progress.rows} images`);
  }
  return progress.rows;
}

async function exportTo(path: string, client: Client, fingerprint: string, shell: Shell): Promise<void> {
  const state = new StateFile<Progress>(`${path}.state`, fingerprint);
  const progress = progressOf(path, state, shell);
  // The file gets its real name last, so that nobody takes half an export for a whole one.
  const file = await open(`${path}.partial`, "a");
  const rows = await appendImages(client, file, state, progress, shell).finally(() => file.close());
  state.remove();
  // An outage can answer with an empty list.
  if (rows === 0 && statOf(path).size > 0) {
    await rm(`${path}.partial`);
    throw new Error(`The service listed no image, so ${path} was left as it is. If there really are none, delete it.`);
  }
  await rename(`${path}.partial`, path);
  await shell.printLines([`Wrote ${rows} images to ${path}`]);
}

export const command: Command = {
  operands: "[file] [child CID...]",
  description:
    "Writes every image to a file of JSON lines, inventory.jsonl by default. If it is stopped, run it again and it " +
    "goes on with no row lost or repeated. With CIDs after the file, --all-children or several of --customer, " +
    "each child gets a file of its own, with its CID in the name. One --customer writes to the file itself.",
  flags: ANY_CUSTOMERS,
  example: "container-security export-inventory inventory.jsonl --sandbox",

  async run(given, shell) {
    const [path = "inventory.jsonl", ...others] = given.operands;
    if (isCid(path)) throw new UsageError("The file comes first, and any CIDs after it.");
    if (others.length > 0 && given.isOn("all-children")) throw new UsageError("Give CIDs or --all-children, not both.");
    const operands = readCidOperands(others);
    const session = await shell.connect(given);
    const children = operands.length > 0 ? [...new Set([...operands, ...session.named])] : session.children;
    const exportOne = (customer: Client, cid?: string): Promise<void> =>
      withLock(fileFor(path, cid), () => exportTo(fileFor(path, cid), customer, session.fingerprint(cid), shell));
    await inEachCustomer({ ...session, children }, shell, exportOne, CHILDREN_AT_ONCE);
  },
};
