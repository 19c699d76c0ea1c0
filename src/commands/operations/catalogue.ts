// What the command can call: each method of the client, as the spec describes it.
import {
  type Endpoint,
  findParameter,
  type FqlFields,
  recordSchemaOf,
  resolve,
  type Schema,
} from "../../spec/model.js";
import { endpoints, spec } from "../../spec/published.js";

export interface Operation {
  /** Its method's name. */
  name: string;
  summary: string;
  description: string;
  /** The endpoint that takes its parameters. */
  endpoint: Endpoint;
  /** It has no properties if the records are plain IDs, or if there are none. */
  record: Schema;
  filterFields: FqlFields | undefined;
  isList: boolean;
}

function describe(endpoint: Endpoint): Operation {
  const { id, operation } = endpoint;
  return {
    name: id,
    summary: operation.summary,
    // The published description goes on with a list of facts, which the help lays out in its own way.
    description: operation.description.split("\n\n")[0] ?? "",
    endpoint,
    record: resolve(spec, recordSchemaOf(spec, endpoint) ?? {}),
    filterFields: findParameter(endpoint, "filter")?.["x-fql-fields"],
    isList: operation["x-pagination"] !== undefined,
  };
}

/** The client's one method that is no operation of the spec. */
const listUsers = (search: Operation): Operation => ({
  ...search,
  name: "listUsers",
  summary: "List whole users",
  description: "Lists the users who match a filter, with their records.",
  record: spec.components.schemas.User ?? {},
});

export const OPERATIONS: Operation[] = endpoints
  .filter(({ takesToken }) => takesToken)
  .map(describe)
  .flatMap((operation) => (operation.name === "queryUserV1" ? [listUsers(operation), operation] : operation));

export const operationNamed = (name: string): Operation | undefined =>
  OPERATIONS.find((operation) => operation.name.toLowerCase() === name.toLowerCase());
