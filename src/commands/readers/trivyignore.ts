// Reads Trivy's plain .trivyignore: an ID on each line, with an optional exp: and a comment as its reason.
import { isDay } from "../../client/util/formats.js";
import type { Exception } from "../../jobs/index.js";

const EXPIRY = /(?<![\w-])exp:(\S*)/gi;
const CVE = /^CVE-\d+-\d+(?=\s|$)/i;
/** A line such as `vulnerabilities:` or `- id: CVE-…`. */
const YAML = /^\s*(- +id\s*:|(vulnerabilities|misconfigurations|secrets|licenses)\s*:)/m;

function readExpiry(line: string, place: string): Date | undefined {
  const times = [...line.matchAll(EXPIRY)].map(([written, text = ""]) => {
    const day = text.replace(/[.,;)#].*/, "");
    if (isDay(day)) return Date.parse(day);
    throw new Error(`${place}: "${written}" is not a date. Write it as exp:2030-03-01.`);
  });
  return times.length > 0 ? new Date(Math.min(...times)) : undefined;
}

export function readExceptions(text: string, path: string): Exception[] {
  if (/\.ya?ml$/i.test(path) || YAML.test(text)) {
    throw new Error(
      `${path} is in Trivy's YAML form, which the gate does not read. Use a plain .trivyignore, with an ID on each line.`,
    );
  }
  const exceptions: Exception[] = [];
  let above: string[] = [];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const place = `${path}, line ${index + 1}`;
    const [, entry = "", comment = ""] = /^([^#]*)#*(.*)$/s.exec(line) ?? [];
    const [words = "", remark = ""] = [entry, comment].map((part) => part.replace(EXPIRY, "").trim());
    if (!entry.trim()) {
      // A blank line ends a comment, and an entry that was commented out is no reason.
      above = line.trim() && !/^CVE-[\d-]+$/i.test(remark) ? [...above, remark] : [];
      continue;
    }
    // A detection's name can have spaces in it, and what follows a CVE ID is a note.
    const id = CVE.exec(words)?.[0] ?? words;
    const note = words.slice(id.length).trim();
    // Passed over, a date that is written in another way would accept the finding for good.
    if (!id || /^exp|\d{4}-\d\d-\d\d/i.test(note))
      throw new Error(`${place}: write an entry as CVE-2099-1001 exp:2030-03-01 # The reason`);
    if (/CVE-\d+-\d+/i.test(note) || (!CVE.test(id) && /CVE\W\d+\W\d+/i.test(id))) {
      throw new Error(`${place}: put one CVE ID on a line, with plain hyphens and nothing around it.`);
    }
    const reason = remark || note || above.filter(Boolean).join(" ") || undefined;
    exceptions.push({ id, expires: readExpiry(line, place), reason });
    above = [];
  }
  return exceptions;
}
