// Checks what a test adds to the world, against the spec of the control routes.
import { findFault } from "../schema-check.js";
import { controlSpec } from "../../spec/published.js";
import { parseTime } from "../time.js";
import { CUSTOMERS, PARENT } from "../world/fixtures.js";
import { findCustomer } from "../world/world.js";

/** JavaScript callers may give a Date where JSON has a string. */
function withTimesAsText(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  const entries = Object.entries<unknown>({ ...value });
  return Object.fromEntries(entries.map(([key, part]) => [key, part instanceof Date ? String(part) : part]));
}

export function checkInput(schema: keyof typeof controlSpec.components.schemas, value: unknown, name: string): void {
  const fault = findFault(controlSpec.components.schemas[schema], withTimesAsText(value), name, controlSpec);
  if (fault) throw new TypeError(fault);
}

export function readOwner(name: string, cid = PARENT.cid): string {
  const owner = findCustomer(cid);
  if (owner) return owner.cid;
  throw new TypeError(
    `${name}.cid must be equal to one of the allowed values: ${CUSTOMERS.map((each) => each.cid).join(", ")}`,
  );
}

export function readTime(name: string, given: Date | string | undefined, now: number): number {
  const time = typeof given === "string" ? (parseTime(given, now) ?? NaN) : (given?.getTime() ?? now);
  if (Number.isNaN(time)) throw new TypeError(`${name} must be a valid Date or an ISO time`);
  return time;
}
