// Finds the conditions in FQL text. It does not parse the text, so it lets any syntax through to the service.
import type { Condition } from "./expression.js";

const FIELD = String.raw`(?:^|[\s(+,])(?<field>[^\s()[\]+,:'"]+)\s*:\s*(?<operator>[!~*<>=]*)`;
const QUOTED = String.raw`'(?<single>[^'\\]*(?:\\.[^'\\]*)*)'?|"(?<double>[^"\\]*(?:\\.[^"\\]*)*)"?`;
const PIECES = new RegExp(`${FIELD}|${QUOTED}`, "gs");

export type Mention = Pick<Condition, "field" | "operator" | "values">;

/** Each field that the text names, with its operator and the quoted values that follow it. */
export function scan(text: string): Mention[] {
  const mentions: Mention[] = [];
  for (const { groups = {} } of text.matchAll(PIECES)) {
    const { field, operator = "", single, double = "" } = groups;
    if (field) mentions.push({ field, operator, values: [] });
    else mentions.at(-1)?.values.push(single ?? double);
  }
  return mentions;
}
