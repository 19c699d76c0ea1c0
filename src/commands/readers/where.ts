// Turns --where and --filter into one filter.
import { type Filter, fql } from "../../index.js";
import type { FqlField, FqlFields } from "../../spec/model.js";
import { UsageError } from "../shell/errors.js";
import { unknownName } from "../shell/unknown-name.js";

type Literal = string | number | boolean | Date;

const METHODS = { "=": "eq", "!=": "ne", "<": "lt", "<=": "lte", ">": "gt", ">=": "gte", "~": "like" } as const;
type Operator = keyof typeof METHODS;

const OPERATORS: Record<FqlField["type"], Operator[]> = {
  string: ["=", "!=", "~"],
  boolean: ["=", "!="],
  integer: ["=", "!=", "<", "<=", ">", ">="],
  "boolean-or-integer": ["=", "!=", "<", "<=", ">", ">="],
  date: ["=", "!=", "<", "<=", ">", ">="],
};

const HOUR_MS = 3_600_000;

/** The fields come from the spec at run time, so the compiler cannot check them. The client does. */
const build = fql as unknown as Record<
  (typeof METHODS)[Operator] | "in",
  (field: string, value: Literal | Literal[]) => Filter
>;

interface Condition {
  field: string;
  operator: Operator;
  value: Literal;
}

function readText(field: string, operator: Operator, text: string): string {
  if (text === "null") {
    throw new UsageError(
      `Use --filter "${field}:null" for a field that is not set, or "${field}:'null'" for that text.`,
    );
  }
  if (operator === "~" && !text.includes("*")) {
    throw new UsageError(`A pattern needs a *. To find a part of ${field}, write '${field}~*${text}*'.`);
  }
  if (operator !== "~" && text.includes("*")) throw new UsageError(`For a pattern with *, write ${field}~ in --where.`);
  return text;
}

function readTime(field: string, text: string): Date | string {
  const [, count, unit] = /^-(\d{1,5})([dh])$/.exec(text) ?? [];
  if (count) return new Date(Date.now() - Number(count) * (unit === "d" ? 24 : 1) * HOUR_MS);
  if (/^\d{4}-\d\d-\d\d/.test(text)) return text;
  throw new UsageError(`${field} must be a time such as -7d, -12h, 2030-01-31 or 2030-01-31T18:00:00Z.`);
}

function readLiteral(field: string, { type }: FqlField, operator: Operator, text: string): Literal {
  if (type === "string") return readText(field, operator, text);
  if (type === "date") return readTime(field, text);
  if (type !== "integer" && /^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  if (type !== "boolean" && /^-?\d{1,15}$/.test(text)) return Number(text);
  const wanted = {
    boolean: "true or false",
    integer: "a whole number",
    "boolean-or-integer": "true, false or a number",
  };
  throw new UsageError(`${field} must be ${wanted[type]}.`);
}

function readCondition(where: string, fields: FqlFields): Condition {
  const [, field = "", operator, given = ""] = /^\s*([\w.-]+)\s*(!=|<=|>=|[=<>~])(.*)$/s.exec(where) ?? [];
  if (!operator)
    throw new UsageError("--where must be a condition such as field=value. Put quotes around one with < or >.");
  const definition = Object.hasOwn(fields, field) ? fields[field] : undefined;
  if (!definition) throw unknownName("filter field", field, Object.keys(fields));
  const known = OPERATORS[definition.type].find((each) => each === operator);
  if (!known) throw new UsageError(`${field} takes only ${OPERATORS[definition.type].join(" ")} in --where.`);

  const text = given.trim();
  if (text === "") throw new UsageError(`${field} needs a value in --where, and it must not be empty.`);
  // As text, each of these would quietly find nothing.
  if (/^[=<>~]|^'.*'$|^".*"$/s.test(text)) {
    throw new UsageError(`The value of ${field} in --where must have no second operator, and no quotes of its own.`);
  }
  return { field, operator: known, value: readLiteral(field, definition, known, text) };
}

/** It gives text, so that the client also checks the fields in --filter. */
export function readFilter(wheres: string[], filter: string | undefined, fields: FqlFields = {}): string | undefined {
  const conditions = wheres.map((where) => readCondition(where, fields));
  const parts = conditions.map(({ field, operator, value }, index) => {
    if (operator !== "=") return build[METHODS[operator]](field, value);
    const equals = conditions.filter((other) => other.field === field && other.operator === "=");
    if (equals[0] !== conditions[index]) return undefined;
    return equals.length === 1
      ? build.eq(field, value)
      : build.in(
          field,
          equals.map((other) => other.value),
        );
  });
  return String(fql.and(filter !== undefined && fql.raw(filter), ...parts)) || undefined;
}
