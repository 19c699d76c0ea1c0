// The words by which a section can be found, besides its own. This runs only while the index is built.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { findParameter } from "../../src/spec/model.js";
import { endpoints } from "../../src/spec/published.js";
import { BASE_PLACEHOLDER } from "./contents.js";

/** Each row of the glossary has other people's words, and then a link or the name of an operation. */
const GLOSSARY = [
  ...readFileSync(join(import.meta.dirname, "../glossary.md"), "utf8").matchAll(
    /^\|(.+?)\| *(?:`(\w+)`|\[.+\]\(([\w-]+)\.md(?:#(.+))?\))/gm,
  ),
].map(([, words, operation, guide, heading]) => ({ words, page: guide ?? `operations/${operation}`, heading }));

/** A link with no heading means the section that its page begins with. */
export const glossaryWordsFor = (sectionId: string, isWholePage: boolean): string =>
  GLOSSARY.filter(({ page, heading }) =>
    heading
      ? sectionId.endsWith(`${BASE_PLACEHOLDER}${page}.html#${heading}`)
      : isWholePage && sectionId.includes(`${BASE_PLACEHOLDER}${page}.html#`),
  )
    .map(({ words }) => words)
    .join(" ");

/** The method and path of the operation whose page begins with this section, and for a list, what it filters by. */
export function operationTerms(sectionId: string, title: string): Record<"method" | "path" | "fields", string> {
  const endpoint = endpoints.find(({ id }) => sectionId.includes(`/operations/${id}.html#`));
  const fields = Object.keys(
    (endpoint?.operation["x-pagination"] && findParameter(endpoint, "filter")?.["x-fql-fields"]) ?? {},
  );
  // A word of the title would otherwise count twice.
  const words = new Set(
    fields.flatMap((name) => name.split(/[._]/)).filter((word) => !title.toLowerCase().includes(word)),
  );
  return { method: endpoint?.method ?? "", path: endpoint?.path ?? "", fields: [...words].join(" ") };
}
