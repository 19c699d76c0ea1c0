// Finds CVE IDs and image digests anywhere in a text, and whatever else looks like an identifier.
import { stripVTControlCharacters } from "node:util";

interface Values {
  /** In upper case. */
  cves: string[];
  /** In lower case, without `sha256:`. */
  digests: string[];
  /** Passed over in silence, each of these would look like one that affects nothing. */
  unsearched: string[];
}

const CVE = /CVE-\d{4}-\d{4,19}(?![\dx\ufffd])/gi;
const DIGEST = /(?<![a-z\d])[\da-f]{64}(?![a-z\d])/gi;
const LINK = /https?:\/\/[^\s"'<>,]+/gi;

/** After a whole CVE ID: the other end of a range, or a bare number that stands for another ID. */
const RANGE = /CVE-(\d{4})-\d+ ?(-|~|\.{2,3}|to|through|thru) ?(CVE-\1-|\1-)?\d{4,}(?![.:/-]?\d)/gi;
const FRAGMENT = /CVE-\d{4}-(\d\d)\d+(([/-]|,\1)\d+| ?(,? and|,? or|[,;] |[&+/]) ?-?(\d{4}-)?\d{4,})(?![.:/-]?\d|\w)/gi;

const UNSEARCHABLE = [
  /CVE(-|[^\w/,"|]{0,2}(?=\d{4})|_)\d[\w\ufffd-]*/gi,
  /sha(256|384|512)[:-][\da-f]{4,}/gi,
  /\b(GHSA(-\w{4})+|(SNYK|CGA|BIT)-[\w-]+-\w*\d\w*|(DSA|DLA|USN)-\d+[\d-]*|(GO|MAL|OSV|PYSEC|RUSTSEC)-\d{4}-\d+)/gi,
];
/** A link is full of these: a vendor's own number for its page, or the hash of a commit. */
const UNSEARCHABLE_OUTSIDE_LINKS = [
  /\b[A-Z][A-Z\d-]{1,12}-20\d\d[:-]\d{3,}/g,
  /(?<![\w/-])(?=\d*[a-f])[\da-f]{12,}(?!\w|`?\]\()/gi,
];

/** Without colours, the escapes of JSON, URLs and Markdown, or the odd hyphens that web pages use. */
const plain = (line: string): string =>
  stripVTControlCharacters(line)
    .replace(/\\u[\da-f]{4}|%[2-7][\da-f]/gi, (escape) =>
      String.fromCharCode(parseInt(escape.replace(/^\W+u?/, ""), 16)),
    )
    .replace(/\\([nrt])?/g, (_, letter?: string) => (letter ? " " : ""))
    .normalize("NFKC")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace(/\p{Cf}/gu, "");

function unsearchedIn(line: string): string[] {
  const withoutValues = (text: string): string => text.replace(CVE, " ").replace(DIGEST, " ");
  const matches = (text: string, patterns: RegExp[]): string[] => patterns.flatMap((each) => text.match(each) ?? []);
  return [
    ...matches(line, [RANGE, FRAGMENT]),
    ...matches(withoutValues(line), UNSEARCHABLE),
    ...matches(withoutValues(line.replace(LINK, " ")), UNSEARCHABLE_OUTSIDE_LINKS),
  ];
}

export function readValues(text: string): Values {
  const lines = text.split(/\r\n?|\n/).map(plain);
  const all = (pattern: RegExp): string[] => lines.flatMap((line) => line.match(pattern) ?? []);
  return {
    cves: [...new Set(all(CVE).map((cve) => cve.toUpperCase()))],
    digests: [...new Set(all(DIGEST).map((digest) => digest.toLowerCase()))],
    unsearched: lines.flatMap((line, index) =>
      [...new Set(unsearchedIn(line))].map((each) => `${each} (line ${index + 1})`),
    ),
  };
}
