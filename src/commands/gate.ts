// Judges an image by its digest. It never goes by a name, which can still point to an older image.
import { setTimeout as sleep } from "node:timers/promises";
import { type Client, fieldsOf, type Filter, fql, type Image, type ImageExportRow } from "../index.js";
import { bare, DIGEST_FIELDS } from "../jobs/digests.js";
import type { Command } from "./shell/command.js";
import { ONE_CUSTOMER } from "./shell/customers.js";
import { EnoughOutput, messageOf, UsageError } from "./shell/errors.js";

const SEVERITIES = fieldsOf("GetCombinedImages").filter.vulnerability_severity.values.map(String);
const LONGEST_POLL_MS = 15_000;

function readDigest(reference = ""): string {
  const digest = /^(?:.*@|\S+:\/\/)?(?:sha256:)?([\da-f]{64})$/i.exec(reference.trim())?.[1];
  if (digest) return digest.toLowerCase();
  throw new UsageError(
    "gate needs a whole SHA-256, alone or as IMAGE@sha256:…, since a tag can name an image that has not been assessed. " +
      "To get it, run: docker inspect --format '{{index .RepoDigests 0}}' IMAGE",
  );
}

const rankOf = (severity = ""): number => SEVERITIES.findIndex((each) => each.toLowerCase() === severity.toLowerCase());

class Assessments {
  readonly #withDigest: Filter;
  readonly #withFindings: Filter;

  constructor(
    private readonly client: Client,
    private readonly digest: string,
    private readonly lowestRank: number,
  ) {
    const failing = SEVERITIES.slice(lowestRank).map((severity) => fql.eq("vulnerability_severity", severity));
    this.#withDigest = fql.or(...DIGEST_FIELDS.map((field) => fql.eq(field, digest)));
    this.#withFindings = fql.and(this.#withDigest, fql.or(...failing));
  }

  /** Each record is checked here too, in case the service ignores a field of the filter. */
  #hasDigest(record: Image | ImageExportRow): boolean {
    return DIGEST_FIELDS.some((field) => bare(record[field]) === this.digest);
  }

  async #images(filter: Filter): Promise<Image[]> {
    const images = await this.client.images.GetCombinedImages.paginate({ filter }).toArray();
    return images.filter((image) => this.#hasDigest(image));
  }

  async waitForImages(seconds: number, onWait: () => void): Promise<Image[]> {
    const deadline = Date.now() + seconds * 1000;
    for (let polls = 0; ; polls++) {
      const images = await this.#images(this.#withDigest);
      if (images.length > 0 || Date.now() >= deadline) return images;
      if (polls === 0) onWait();
      await sleep(Math.min(1000 * 2 ** polls, LONGEST_POLL_MS, deadline - Date.now()));
    }
  }

  /** A pass needs two witnesses: the images' own records, and a filter that finds none of them. */
  async fail(images: Image[]): Promise<boolean> {
    if (images.some((image) => rankOf(image.highest_vulnerability_severity) >= this.lowestRank)) return true;
    if ((await this.#images(this.#withFindings)).length > 0) return true;
    if (images.every((image) => !image.vulnerabilities || image.highest_vulnerability_severity)) return false;
    throw new Error("A record counts vulnerabilities but names no severity, so the image cannot be judged.");
  }

  async findings(): Promise<string[]> {
    const parameters = { filter: this.#withFindings, expand_vulnerabilities: true };
    const rows = await this.client.images.ReadCombinedImagesExport.paginate(parameters).toArray();
    const lines = rows
      .filter((row) => this.#hasDigest(row) && rankOf(row.vulnerability_severity) >= this.lowestRank)
      .sort((a, b) => rankOf(b.vulnerability_severity) - rankOf(a.vulnerability_severity))
      .map((row) => `  ${row.vulnerability_severity}  ${row.cve_id} in ${row.package_name_version}`);
    return [...new Set(lines)];
  }
}

function describe({ registry, repository, tag, architecture, packages }: Image): string {
  const details = [architecture, `${packages ?? "an unknown number of"} package${packages === 1 ? "" : "s"}`];
  return `Judged ${registry}/${repository}${tag ? `:${tag}` : ""} (${details.filter(Boolean).join(", ")})`;
}

export const command: Command = {
  operands: "<IMAGE@sha256:digest>",
  description:
    "Exits with 1 if an assessed image with that digest has a vulnerability of the severity, and else with 0.",
  flags: [
    {
      name: "severity",
      type: "text",
      choices: SEVERITIES.map((each) => each.toLowerCase()),
      description: "The lowest severity that fails.",
    },
    { name: "wait", type: "number", description: "How many seconds to wait for an assessment. The default is 0." },
    ...ONE_CUSTOMER,
  ],
  example:
    "container-security gate --sandbox --severity high \\\n  sha256:c4a81f6e2d9b4075a3c1e8f6b2d04a97e5c3b1d8f60a2e4c79b5d3f1a8e6c042",

  async run(given, shell) {
    const digest = readDigest(given.operands[0]);
    const [severity, seconds] = [given.text("severity") ?? "critical", given.number("wait") ?? 0];
    const assessments = new Assessments((await shell.connect(given)).client, digest, rankOf(severity));
    const images = await assessments.waitForImages(seconds, () => shell.tell(`Waiting up to ${seconds} s.`));
    // An image that nobody has looked at must not pass as a clean one.
    if (images.length === 0) throw new Error(`sha256:${digest} has not been assessed. To wait for that, use --wait.`);

    const hasFailed = await assessments.fail(images);
    const verdict = `${hasFailed ? "FAILED: it has a" : "Passed: it has no"} vulnerability of severity ${severity} or above.`;
    // The verdict is known, and the findings only add detail.
    const findings = hasFailed ? await assessments.findings().catch((error: unknown) => [messageOf(error)]) : [];
    await shell.printLines([...images.map(describe), verdict, ...findings]).catch((error: unknown) => {
      if (!(error instanceof EnoughOutput)) throw error;
    });
    return hasFailed ? 1 : 0;
  },
};
