// Works out how to call an operation, from the spec and from the IDs in earlier replies.
import { type Endpoint, findParameter, type Parameter, resolve, type Schema } from "../../../spec/model.js";
import { spec } from "../../../spec/published.js";
import type { Input } from "../tenant.js";
import type { Identifiers } from "./schema-differences.js";

/** How many records to ask for. */
const SAMPLE_SIZE = 100;
/** One user may have no grants, or belong to a child customer, so a few are tried. */
const MOST_CANDIDATES = 3;

interface Need {
  place: "query" | "body";
  name: string;
  schema: Schema;
}

const kindOf = ({ schema }: Need): string | undefined => (schema.items ?? schema)["x-identifies"];

function needsOf({ operation, parameters, body }: Endpoint): Need[] {
  const isNeeded = ({ name, required }: Parameter): boolean =>
    required === true || (operation["x-needed-parameters"] ?? []).includes(name);
  const fields = Object.entries(body ? (resolve(spec, body.schema).properties ?? {}) : {});
  return [
    ...parameters.filter(isNeeded).map(({ name, schema }): Need => ({ place: "query", name, schema })),
    // The rest of a body comes from its example.
    ...fields.map(([name, schema]): Need => ({ place: "body", name, schema })).filter(kindOf),
  ];
}

export const needsIds = (endpoint: Endpoint): boolean => needsOf(endpoint).some(kindOf);

function valueFor(need: Need, record: Identifiers): unknown {
  const kind = kindOf(need);
  const value = kind ? record[kind] : (need.schema.default ?? need.schema.enum?.[0]);
  return kind && value !== undefined && need.schema.items ? [value] : value;
}

function inputFrom(endpoint: Endpoint, needs: Need[], record: Identifiers): Input {
  const valuesIn = (place: Need["place"]): Record<string, unknown> =>
    Object.fromEntries(needs.filter((need) => need.place === place).map((need) => [need.name, valueFor(need, record)]));
  const limit = findParameter(endpoint, "limit");
  const example = endpoint.body?.example;
  return {
    query: { ...(limit && { limit: Math.min(SAMPLE_SIZE, limit.schema.maximum ?? Infinity) }), ...valuesIn("query") },
    body: needs.some(({ place }) => place === "body") ? Object.assign({}, example, valuesIn("body")) : example,
  };
}

/** The calls worth trying, given the records that each earlier operation returned. There are none if an input is lacking. */
export function candidateInputs(endpoint: Endpoint, sources: Identifiers[][]): Input[] {
  const needs = needsOf(endpoint);
  const suffices = (record: Identifiers): boolean => needs.every((need) => valueFor(need, record) !== undefined);
  // Taking each source's first record before any second one gives the widest choice.
  const records = [[{}], ...sources]
    .flatMap((source) =>
      source
        .filter(suffices)
        .slice(0, MOST_CANDIDATES)
        .map((record, rank) => ({ record, rank })),
    )
    .sort((a, b) => a.rank - b.rank);
  const inputs = records.map(({ record }) => inputFrom(endpoint, needs, record));
  return [...new Map(inputs.map((input) => [JSON.stringify(input), input])).values()].slice(0, MOST_CANDIDATES);
}

/** The same call with every switch on, since some switches add fields. */
export function withSwitchesOn({ parameters }: Endpoint, input: Input): Input | undefined {
  const switches = parameters
    .filter(({ schema }) => schema.type === "boolean")
    .map(({ name }) => [name, true] as const);
  return switches.length > 0 ? { ...input, query: { ...input.query, ...Object.fromEntries(switches) } } : undefined;
}
