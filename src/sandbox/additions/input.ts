// Checks what a test adds to the world, against the spec of the control routes.
import { controlSpec } from "../../spec/published.js";
import { findFault } from "../schema-check.js";
import { parseTime } from "../time.js";
import { PARENT } from "../world/fixtures.js";
import type { World } from "../world/world.js";

/** The deepest time is that of a vulnerability, in a package of an image. */
const TIME_DEPTH = 5;

/** JavaScript callers may give a Date where JSON has a string. */
function withTimesAsText(value: unknown, depth = TIME_DEPTH): unknown {
  if (value instanceof Date) return String(value);
  if (typeof value !== "object" || value === null || depth === 0) return value;
  if (Array.isArray(value)) return value.map((item) => withTimesAsText(item, depth - 1));
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withTimesAsText(part, depth - 1)]));
}

export function checkInput(schema: keyof typeof controlSpec.components.schemas, value: unknown, name: string): void {
  const fault = findFault(controlSpec.components.schemas[schema], withTimesAsText(value), name, controlSpec);
  if (fault) throw new TypeError(fault);
}

export function readOwner(world: World, name: string, cid = PARENT.cid): string {
  const owner = world.findCustomer(cid);
  if (owner) return owner.cid;
  throw new TypeError(
    `${name}.cid must be equal to one of the allowed values: ${world.customers.map((each) => each.cid).join(", ")}`,
  );
}

export function readTime(name: string, given: Date | string | undefined, now: number): number {
  const time = typeof given === "string" ? (parseTime(given, now) ?? NaN) : (given?.getTime() ?? now);
  if (Number.isNaN(time)) throw new TypeError(`${name} must be a valid Date or an ISO time`);
  return time;
}
