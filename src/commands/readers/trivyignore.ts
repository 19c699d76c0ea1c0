// Reads Trivy's plain .trivyignore: an ID on each line, with an optional exp: and a comment as its reason.
import { isDay } from "../../client/util/formats.js";
import type { Exception } from "../../jobs/index.js";

/** What follows one of these on its line is a note. Any other entry is a detection's name, which can have spaces. */
const ID = String.raw`(?:CVE-\d+-\d+|(?:GHSA|AVD|GO|DSA|DLA|USN|RHSA|ALAS\d*|PYSEC|RUSTSEC|SNYK|NSWG|TEMP)-\w[\w:-]*)`;
const LEADING_ID = new RegExp(String.raw`^${ID}(?=\s|$)`, "i");
const ONLY_IDS = new RegExp(String.raw`^[\s,;]*(?:${ID}(?:[\s,;]+|$))+$`, "i");
const COMMENTED_OUT = new RegExp(String.raw`^${ID}\s*(?:$|#|exp:)`, "i");

const EXPIRY = /(?<![\w-])exp:(\S*)/gi;
/** A heading may explain the format, with `exp:YYYY-MM-DD` or with a whole entry as its example. */
const EXPIRY_IN_PROSE = new RegExp(String.raw`(?<![\w-])exp:(?<!${ID}\s+exp:)(\d\S*)`, "gi");
/** Passed over, an expiry that is written in another way would accept the finding for good. */
const MEANT_AS_EXPIRY = /(?<![\w-])(?:exp(?:ir[a-z_]*)?(?:\s*[:=]|[\s_.-]*\d|(?:\s+[a-z]+){1,2}\s+\d)|until[:=])/i;
/** A line such as `vulnerabilities:` or `- id: CVE-…`. */
const YAML = /^[ \t]*(- +id\s*:|(vulnerabilities|misconfigurations|secrets|licenses)\s*:)/m;

/** The comment above a run of entries. */
interface Heading {
  reason: string;
  expires: Date | undefined;
}

function readExpiry(text: string, pattern: RegExp, place: string): Date | undefined {
  const times = [...text.matchAll(pattern)].map(([written, value = ""]) => {
    const day = value.replace(/[.,;)#].*/, "");
    if (isDay(day)) return Date.parse(day);
    throw new Error(`${place}: "${written}" is not a date. Write it as exp:2030-03-01.`);
  });
  return times.length > 0 ? new Date(Math.min(...times)) : undefined;
}

function readEntry(entry: string, comment: string, heading: Heading, place: string): Exception {
  const [words = "", remark = ""] = [entry, comment].map((part) => part.replace(EXPIRY, "").trim());
  const id = LEADING_ID.exec(words)?.[0] ?? words;
  const note = words.slice(id.length).trim();
  if (!id || MEANT_AS_EXPIRY.test(note))
    throw new Error(`${place}: write an entry as CVE-2099-1001 exp:2030-03-01 # The reason`);
  if (ONLY_IDS.test(note) || (!LEADING_ID.test(id) && /CVE\W\d+\W\d+/i.test(id)))
    throw new Error(`${place}: put one CVE ID on a line, with plain hyphens and nothing around it.`);
  const expires = readExpiry(`${entry} ${comment}`, EXPIRY, place) ?? heading.expires;
  return { id, expires, reason: remark || note || heading.reason || undefined };
}

export function readExceptions(text: string, path: string): Exception[] {
  if (/\.ya?ml$/i.test(path) || YAML.test(text)) {
    throw new Error(
      `${path} is in Trivy's YAML form, which the gate does not read. Use a plain .trivyignore, with an ID on each line.`,
    );
  }
  const exceptions: Exception[] = [];
  // A comment holds for the entries below it, up to a blank line or the next comment.
  let comments: string[] = [];
  let heading: Heading | undefined;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const place = `${path}, line ${index + 1}`;
    const [, entry = "", comment = ""] = /^([^#]*)#*(.*)$/s.exec(line) ?? [];
    if (entry.trim()) {
      const reason = comments.splice(0).filter(Boolean).join(" ");
      heading ??= { reason, expires: readExpiry(reason, EXPIRY_IN_PROSE, `${path}, above line ${index + 1}`) };
      exceptions.push(readEntry(entry, comment, heading, place));
      continue;
    }
    heading = undefined;
    if (!line.trim() || COMMENTED_OUT.test(comment.trim())) comments = [];
    else comments.push(comment.trim());
  }
  return exceptions;
}
