// Turns --where, --filter and --raw-filter into a filter for the service, and a test for the rows that come back.
// The service picks whole packages and images, so it also gives rows that do not fit.
import { propertyOf } from "../../client/util/json.js";
import { type Filter, fql } from "../../index.js";
import { wildcardInAnyCase } from "../../util/wildcard.js";
import type { FqlField, FqlFields } from "../../spec/model.js";
import { UsageError } from "../shell/errors.js";
import type { Arguments } from "../shell/flags.js";
import { type Condition, type Literal, readWhere } from "./where.js";

const METHODS = { "=": "eq", "!=": "ne", "<": "lt", "<=": "lte", ">": "gt", ">=": "gte", "~": "like" } as const;
const DAY_MS = 86_400_000;

/** The fields come from the spec at run time, so the compiler cannot check them. The client does. */
const build = fql as unknown as Record<keyof typeof fql, (field: string, value: unknown) => Filter>;

function toFilter({ field, operator, values }: Condition): Filter {
  if (values.length > 1 && operator !== "~") return build[operator === "=" ? "in" : "notIn"](field, values);
  return fql.or(...values.map((value) => build[METHODS[operator]](field, value)));
}

/** The builder puts a value in the service's form, between its quotes. */
const inServiceForm = (filter: Filter): string => String(filter).replace(/^.*?'|\\|'$/g, "");

/** Below 0 if the row's value comes first, 0 if it is equal, and NaN if that cannot be told. */
function compare(own: Literal, wanted: Literal): number {
  if (typeof wanted === "boolean") return typeof own === "string" ? NaN : Number(Boolean(own) !== wanted);
  if (typeof wanted === "number") return Number(own) - wanted;
  const difference = Date.parse(String(own)) - Date.parse(wanted);
  return wanted.includes(":") ? difference : Math.floor(difference / DAY_MS);
}

function valueTest({ field, operator }: Condition, definition: FqlField, wanted: Literal): (own: Literal) => boolean {
  if (definition.type !== "string") {
    const bound = definition.type === "date" ? inServiceForm(build.gte(field, wanted)) : wanted;
    return (own) => {
      const order = compare(own, bound);
      const sign = order < 0 ? "<" : order > 0 ? ">" : "=";
      return Number.isNaN(order) || (operator === "!=" ? order !== 0 : operator.includes(sign));
    };
  }
  const fits = wildcardInAnyCase(definition.shape ? inServiceForm(build.like(field, wanted)) : String(wanted));
  if (operator === "!=")
    return (own) => (definition.shape || definition.rareValues ? !fits(String(own)) : own !== wanted);
  // A record can say more than the filter did, as in `https://host (name)` or `Ubuntu 18.04`.
  return (own) => [String(own), ...String(own).split(/[\s()]|:\/\/|^sha256:/)].some(fits);
}

/** A row is dropped only if its own value shows that it does not fit, since a short list is the worse fault. */
function rowTest(condition: Condition, definition: FqlField): (row: unknown) => boolean {
  const tests = condition.values.map((value) => valueTest(condition, definition, value));
  return (row) => {
    const own = propertyOf(row, condition.field) as Literal | object | undefined;
    if (own === undefined || own === "" || typeof own === "object") return true;
    return condition.operator === "!=" ? tests.every((test) => test(own)) : tests.some((test) => test(own));
  };
}

export function readSelection(
  given: Arguments,
  fields: FqlFields = {},
  /** The fields of which each row has its own value, while the service may judge a whole package or image by any. */
  rowFields: string[] = [],
): { filter: Filter; fits: (row: unknown) => boolean } {
  if (given.has("filter") && given.has("raw-filter")) throw new UsageError("Give --filter or --raw-filter, not both.");
  const text = given.text("filter") ?? given.text("raw-filter");
  const conditions = readWhere(given, fields);
  // Sent, such a condition would drop a package's other rows along with the one that it means.
  const sent = conditions.filter(({ field, operator }) => operator !== "!=" || !rowFields.includes(field));
  const filter = fql.and(text !== undefined && fql.raw(text), ...sent.map(toFilter));
  const tests = conditions.map((condition) => rowTest(condition, fields[condition.field] as FqlField));
  return { filter, fits: (row) => tests.every((test) => test(row)) };
}
