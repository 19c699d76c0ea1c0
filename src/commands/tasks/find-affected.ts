import { type AffectedImage, findAffectedImages } from "../../jobs/index.js";
import { listFlags, printList, recordWith } from "../formats/print-list.js";
import { readValues } from "../readers/advisory.js";
import { type Command, FAILED } from "../shell/command.js";
import { ANY_CUSTOMERS, inEachCustomer } from "../shell/customers.js";
import { ENCODING_FLAG, readText } from "../shell/text-file.js";

const FIELDS: (keyof AffectedImage)[] = [
  "cid",
  "registry",
  "repository",
  "tag",
  "image_id",
  "image_digest",
  "running",
  "matches",
];
const record = recordWith(FIELDS, ["repository", "tag", "running", "matches"]);
const FORMAT = "jsonl";

export const command: Command = {
  operands: "<file>",
  description:
    "Finds the CVE IDs and digests in any text, such as an advisory, and prints each image that has one, with " +
    "whether it is running. The file - is standard input.",
  flags: [ENCODING_FLAG, ...listFlags(record, FORMAT), ...ANY_CUSTOMERS],
  example: "echo CVE-2099-1001 | container-security find-affected - --sandbox",

  async run(given, shell) {
    const [path = ""] = given.operands;
    const { unsearched, ...values } = readValues(await readText(shell.host, path, given.text("encoding")));
    for (const text of unsearched) shell.tell(`NOT SEARCHED: ${text}`);
    const searched = [...values.cves, ...values.digests];
    if (searched.length === 0) throw new Error(`${path} has no CVE ID or digest.`);
    const session = await shell.connect(given);
    const onProgress = (done: number, all: number): void => shell.showProgress(`${done} of ${all} searches`);

    await printList(given, shell, {
      record,
      format: FORMAT,
      whenEmpty: "No image is affected.",
      customerNames: session.children && session.customerNames,
      inWords: (image: AffectedImage) => ({ ...image, matches: image.matches.join(", ") }),
      async read(emit) {
        const unmatched = new Set(searched);
        let [affected, running] = [0, 0];
        await inEachCustomer(session, shell, async (client, cid) => {
          const images = await findAffectedImages(client, { ...values, onProgress });
          await emit(images.map((image) => ({ ...image, cid: image.cid || cid })));
          for (const value of images.flatMap(({ matches }) => matches)) unmatched.delete(value);
          affected += images.length;
          running += images.filter((image) => image.running).length;
        });
        for (const value of unmatched) shell.tell(`No image has ${value}`);
        shell.tell(`Values searched: ${searched.length}. Affected images: ${affected}. Running: ${running}.`);
      },
    });
    return unsearched.length > 0 ? FAILED : 0;
  },
};
