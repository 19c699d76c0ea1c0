// The words by which a section can be found, besides its own. This runs only while the index is built.
import { findParameter } from "../../src/spec/model.js";
import { endpoints } from "../../src/spec/published.js";

/** An operation's title has one of these verbs, and people use the others for the same thing. */
const SYNONYMS = [
  "create add new invite",
  "delete remove",
  "revoke remove unassign",
  "grant assign give",
  "rename update change edit",
  "search list find get",
  "count many number",
].map((line) => line.split(" "));

const singular = (word: string): string => word.replace(/ies$/, "y").replace(/(?<=[^su])s$/, "");

export function synonymsOf(text: string): string {
  const words = new Set(text.toLowerCase().match(/\w+/g)?.map(singular));
  const found = SYNONYMS.filter(([first = ""]) => words.has(first)).flat();
  return [...new Set(found)].filter((word) => !words.has(word)).join(" ");
}

/** The method and path of the operation whose page begins with this section, and for a list, what it filters by. */
export function operationTerms(sectionId: string, title: string): { route: string; fields: string } {
  const endpoint = endpoints.find(({ id }) => sectionId.includes(`/operations/${id}.html#`));
  const fields = Object.keys(
    (endpoint?.operation["x-pagination"] && findParameter(endpoint, "filter")?.["x-fql-fields"]) ?? {},
  );
  // A word of the title would otherwise count twice.
  const words = new Set(
    fields.flatMap((name) => name.split(/[._]/)).filter((word) => !title.toLowerCase().includes(word)),
  );
  return { route: endpoint ? `${endpoint.method} ${endpoint.path}` : "", fields: [...words].join(" ") };
}
