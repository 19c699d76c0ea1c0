// Reads the conditions of --where.
import type { FqlField, FqlFields } from "../../spec/model.js";
import { unknownName, UsageError } from "../shell/errors.js";
import type { Arguments, Flag } from "../shell/flags.js";
import { readMoment } from "./time.js";

export type Literal = string | number | boolean;

const ORDERED = ["=", "!=", "<", "<=", ">", ">="] as const;
type Operator = (typeof ORDERED)[number] | "~";

const OPERATORS: Partial<Record<FqlField["type"], Operator[]>> = { string: ["=", "!=", "~"], boolean: ["=", "!="] };

/** It holds if any of its values fits, or for `!=` if none does. */
export interface Condition {
  field: string;
  operator: Operator;
  values: Literal[];
}

export function whereFlag(fields: FqlFields): Flag {
  const valuesOf = ({ type, enum: allowed, suggestions }: FqlField): Literal[] =>
    allowed ?? suggestions ?? (type === "boolean" ? [true, false] : []);
  return {
    name: "where",
    type: "list",
    description:
      "A condition such as field=value, with =, !=, <, <=, >, >=, or ~ for a pattern with *. A time can be a span " +
      "ago, such as 7d. All conditions must hold, but = on one field twice means either value, as does High,Critical.",
    complete: (typed) =>
      Object.entries(fields).flatMap(([name, field]) =>
        (typed.includes("=") ? valuesOf(field) : [""]).map((value) => `${name}=${value}`),
      ),
  };
}

/** What to write instead, if a text would quietly find the wrong records. */
function adviceOn(field: string, { shape }: FqlField, operator: Operator, text: string): string | undefined {
  const exactly = (value: string): string => `--filter "${field}:${value}"`;
  if (text === "null")
    return `Use ${exactly("null")} for a field that is not set, or ${exactly("'null'")} for that text.`;
  if (text.includes(",")) return `For either value, repeat --where ${field}=… For a comma, use ${exactly("'a,b'")}.`;
  if (text.includes("*")) return operator === "~" ? undefined : `For a pattern with *, write ${field}~ in --where.`;
  if (operator === "~") return `A pattern needs a *. To find a part of ${field}, write '${field}~*${text}*'.`;
  return shape?.name === "package" && !text.includes(" ") ? `For any version, write '${field}~${text} *'.` : undefined;
}

function readTime(field: string, operator: Operator, text: string): string {
  if (/^\d{4}-\d\d-\d\d/.test(text)) return text;
  const moment = /[<>]/.test(operator) ? readMoment(text) : undefined;
  if (moment) return moment.toISOString();
  throw new UsageError(
    `${field} takes a time such as 2030-01-31 or 2030-01-31T18:00:00Z, or with < or > a span ago, such as 7d.`,
  );
}

function readLiteral(field: string, definition: FqlField, operator: Operator, text: string): Literal {
  const { type } = definition;
  if (text === "") throw new UsageError(`${field} needs a value in --where, and it must not be empty.`);
  const advice = type === "string" && adviceOn(field, definition, operator, text);
  if (advice) throw new UsageError(advice);
  if (type === "string" || type === "date") return type === "date" ? readTime(field, operator, text) : text;
  if (type !== "integer" && /^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  if (type !== "boolean" && /^-?\d{1,15}$/.test(text)) return Number(text);
  const wanted = [type !== "integer" && "true or false", type !== "boolean" && "a whole number"];
  throw new UsageError(`${field} must be ${wanted.filter(Boolean).join(", or ")}.`);
}

function readCondition(where: string, fields: FqlFields): Condition {
  const [, field = "", sign, text = ""] = /^\s*([\w.-]+)\s*(!=|<=|>=|[=<>~])(.*)$/s.exec(where) ?? [];
  if (!sign)
    throw new UsageError("--where must be a condition such as field=value. Put quotes around one with < or >.");
  const definition = Object.hasOwn(fields, field) ? fields[field] : undefined;
  if (!definition) throw unknownName("filter field", field, Object.keys(fields).sort());
  const operators: readonly Operator[] = OPERATORS[definition.type] ?? ORDERED;
  const operator = operators.find((each) => each === sign);
  if (!operator) throw new UsageError(`${field} takes only ${operators.join(" ")} in --where.`);
  // As text, each of these would quietly find nothing.
  if (/^[=<>~]|^'.*'$|^".*"$/s.test(text.trim())) {
    throw new UsageError(`The value of ${field} in --where must have no second operator, and no quotes of its own.`);
  }
  const { type, shape, rareValues, enum: allowed } = definition;
  const canHoldComma = type === "string" && !rareValues && !allowed && (!shape || shape.name === "package");
  const texts = canHoldComma || /[<>]/.test(operator) ? [text] : text.split(",");
  return { field, operator, values: texts.map((each) => readLiteral(field, definition, operator, each.trim())) };
}

export function readWhere(given: Arguments, fields: FqlFields): Condition[] {
  const conditions: Condition[] = [];
  for (const condition of given.list("where").map((where) => readCondition(where, fields))) {
    const twin = conditions.find(({ field, operator }) => field === condition.field && operator === "=");
    if (twin && condition.operator === "=") twin.values.push(...condition.values);
    else conditions.push(condition);
  }
  return conditions;
}
