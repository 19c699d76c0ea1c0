// Reads CVE IDs and image digests from a list, a CSV or pasted text.
import { readText } from "../read-text.js";

export interface Values {
  /** In upper case. */
  cves: string[];
  /** In lower case, without `sha256:`. */
  digests: string[];
}

const CVE = /^CVE-\d{4}-\d{4,19}$/i;
const DIGEST = /^[\da-f]{64}$/i;
/** Such as a digest that was cut short. Passed over, it would look like one that affects nothing. */
const DAMAGED = /^(CVE[-_]?\d|[\da-f]{12,}$)/i;

export function readValues(path: string): Values {
  const [cves, digests] = [new Set<string>(), new Set<string>()];
  // Advisories on the web often write their IDs with another kind of hyphen.
  const text = readText(path)
    .normalize("NFKC")
    .replace(/\p{Pd}/gu, "-")
    .replace(/\p{Cf}/gu, "");

  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const words = line.replace(/^\s*#.*/, "").match(/\w[\w-]*/g) ?? [];
    for (const word of words) {
      if (CVE.test(word)) cves.add(word.toUpperCase());
      else if (DIGEST.test(word)) digests.add(word.toLowerCase());
      else if (DAMAGED.test(word)) throw new Error(`Line ${index + 1}: "${word}" is not a whole CVE ID or digest.`);
    }
    if (words.length === 0 || words.some((word) => CVE.test(word) || DIGEST.test(word))) continue;
    if (cves.size + digests.size > 0)
      throw new Error(`Line ${index + 1} has no CVE ID or digest. Remove it, or start it with #.`);
    console.error(`Line ${index + 1} has no CVE ID or digest, so it is taken for a heading.`);
  }
  if (cves.size + digests.size === 0) throw new Error(`${path} has no CVE ID or digest.`);
  return { cves: [...cves], digests: [...digests] };
}
