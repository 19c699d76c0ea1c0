import type { components, operations } from "../../../generated/schema.js";
import type { Endpoint } from "../../spec/model.js";
import type { Quirks } from "../quirks.js";
import { quoted, Refusal } from "../refusal.js";
import { canSee, type World } from "../world/world.js";

export type Schemas = components["schemas"];

type QueryOf<Operation> = Operation extends { parameters: { query?: infer Query } } ? NonNullable<Query> : never;
type BodyOf<Operation> = Operation extends { requestBody: { content: { "application/json": infer Body } } }
  ? Body
  : unknown;

/** A request that has been authenticated and checked against the spec. */
export interface Context<Query = object, Body = unknown> {
  endpoint: Endpoint;
  world: World;
  quirks: Quirks;
  now: number;
  /** The customer that the token is logged in to. */
  viewer: string;
  query: Query;
  body: Body;
}

export interface Answer<Resources = unknown> {
  resources?: Resources;
  pagination?: Schemas["Pagination"];
  /** How many records a write changed. */
  affected?: number;
}

type ResourcesOf<Operation> = Operation extends {
  responses:
    | { 200: { content: { "application/json": infer Reply } } }
    | { 201: { content: { "application/json": infer Reply } } };
}
  ? "resources" extends keyof Reply
    ? Reply["resources"]
    : never
  : never;

/** Each handler's query, body and records are typed from the spec. */
export type Handlers = {
  [Id in keyof operations]?: (
    context: Context<QueryOf<operations[Id]>, BodyOf<operations[Id]>>,
  ) => Answer<ResourcesOf<operations[Id]>>;
};

/** Refuses with 404 where the spec declares it for the operation, and otherwise with 400. */
export function refuseUnknown({ endpoint }: Context, message: string): never {
  throw new Refusal("404" in endpoint.operation.responses ? 404 : 400, message);
}

export const unknownRecord = (context: Context, kind: string, id: string): never =>
  refuseUnknown(context, `there is no ${kind} ${quoted(id)}`);

/** The customer that a `cid` selects. A hidden one and one that does not exist get the same answer. */
export function selectCustomer({ world, viewer }: Context, given: string | undefined): string {
  if (!given) return viewer;
  const cid = given.toLowerCase();
  if (!/^[\da-f]{32}$/.test(cid)) throw new Refusal(404, `the cid ${quoted(given)} is not 32 hex digits`);
  if (!world.findCustomer(cid) || !canSee(viewer, cid)) throw new Refusal(403, `access denied to the customer ${cid}`);
  return cid;
}
