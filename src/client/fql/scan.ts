// Finds the conditions in FQL text. It does not parse the text, so it lets any syntax through to the service.
import { makeCondition } from "./condition.js";
import { type Condition, Expression, type Value } from "./expression.js";

export const QUOTED = String.raw`'[^'\\]*(?:\\.[^'\\]*)*'?|"[^"\\]*(?:\\.[^"\\]*)*"?`;
const SCALAR = String.raw`${QUOTED}|[^\s()[\]+,'"]+`;
const LIST = String.raw`\[(?:${QUOTED}|[^[\]'"]+)*\]?`;
const CONDITION = String.raw`(^|[\s(+,])([^\s()[\]+,:'"]+)\s*:\s*([!~*<>=]*)\s*(${LIST}|${SCALAR})?`;
const [PIECES, SCALARS] = [new RegExp(`${CONDITION}|${QUOTED}`, "gs"), new RegExp(SCALAR, "gs")];

const readScalar = (text: string): Value =>
  text === "null" ? null : text.replace(/^(['"])(.*)\1$/s, "$2").replace(/\\(['"\\])/g, "$1");

/** Gives the text with each condition as the builder would make it. One that needs no change stays as it was written. */
export function tidyText(text: string, check: (condition: Condition) => void): string {
  return text.replace(PIECES, (written, before: string, field?: string, operator: string = "", value: string = "") => {
    if (!field) return written;
    const values = (value.match(SCALARS) ?? []).map(readScalar);
    const given: Condition = { kind: "condition", field, operator, values, isList: value.startsWith("[") };
    check(given);
    const node = makeCondition(field, operator, values, given.isList);
    const tidied = String(new Expression(node));
    if (tidied === String(new Expression(given))) return written;
    return before + (node.kind === "condition" ? tidied : `(${tidied})`);
  });
}
