import { jsonLines } from "../formats/printers.js";
import { readValues } from "../readers/advisory.js";
import { type Command, FAILED } from "../shell/command.js";
import { ANY_CUSTOMERS, inEachCustomer } from "../shell/customers.js";
import { ENCODING_FLAG, readText } from "../shell/text-file.js";

export const command: Command = {
  operands: "<file>",
  description:
    "Finds the CVE IDs and digests in any text, such as an advisory, and prints a line of JSON for each image that " +
    "has one, with whether it is running. The file - is standard input.",
  flags: [ENCODING_FLAG, ...ANY_CUSTOMERS],
  example: "echo CVE-2099-1001 | container-security find-affected - --sandbox",

  async run(given, shell) {
    const [path = ""] = given.operands;
    const { unsearched, ...values } = readValues(await readText(shell.host, path, given.text("encoding")));
    const { findAffectedImages } = await import("../../jobs/findings/affected.js");
    const searched = [...values.cves, ...values.digests];
    const unmatched = new Set(searched);
    let [affected, running] = [0, 0];

    await inEachCustomer(await shell.connect(given), shell, async (client, cid) => {
      const images = await findAffectedImages(client, values, (done, all) =>
        shell.showProgress(`${done} of ${all} searches`),
      );
      await shell.print(jsonLines(undefined).page(images.map((image) => ({ ...image, cid: image.cid || cid }))));
      for (const value of images.flatMap(({ matches }) => matches)) unmatched.delete(value);
      affected += images.length;
      running += images.filter((image) => image.running).length;
    }).finally(() => unsearched.forEach((text) => shell.tell(`NOT SEARCHED: ${text}`)));

    for (const value of unmatched) shell.tell(`No image has ${value}`);
    shell.tell(`Values searched: ${searched.length}. Affected images: ${affected}. Running: ${running}.`);
    if (searched.length === 0) shell.tell(`${path} has no CVE ID or digest.`);
    return searched.length === 0 || unsearched.length > 0 ? FAILED : 0;
  },
};
