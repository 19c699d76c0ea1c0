// The spec for an agent or a dashboard: only the current reads, with small pages, and each understandable alone.
import { type Endpoint, listEndpoints, type Parameter, type Spec, writes } from "../../src/spec/model.js";
import type { Audience } from "../../src/spec/prose.js";
import { makePortable } from "./portable.js";
import { publish } from "./publish.js";

const USUAL_LIMIT = 10;
const LARGEST_LIMIT = 100;

const INTRODUCTION = `The read operations on users, roles, packages, compliance, images and alerts in the CrowdStrike Falcon \
API. Send a bearer token with each call. A spec cannot stop a call that it leaves out, so take that token from an API \
client that has only read scopes. This description is unofficial, and it has never been run against the live service.`;

const ENVELOPE = "The result is in `resources`. If `errors` is not empty, it is incomplete, even with the status 200.";

const pagingAdvice: Audience["pagingAdvice"] = ({ style }) =>
  style === "cursor"
    ? "One reply is one page. Send its `resources.after` back as `after` until that is missing or empty."
    : "One reply is one page, and `meta.pagination.total` says how many records match. " +
      "Add `limit` to `offset` for the next page. Records can repeat or be skipped between pages, so drop repeats, and " +
      "call a list complete only when you have `total` distinct records.";

const isKept = (endpoint: Endpoint): boolean =>
  endpoint.takesToken && !writes(endpoint) && !endpoint.operation["x-superseded-by"];

/** A default in a schema sends nothing, and the service's own can be 10,000. So the limit becomes required. */
function requireSmallLimit(limit: Parameter): Parameter {
  const usual = Math.min(Number(limit.schema.default) || USUAL_LIMIT, USUAL_LIMIT);
  const isText = limit.schema.type === "string";
  return {
    name: limit.name,
    in: limit.in,
    required: true,
    description: `The size of the page, from 1 to ${LARGEST_LIMIT}. Start with ${usual}: records can be large.`,
    schema: isText
      ? { type: "string", pattern: `^([1-9][0-9]?|${LARGEST_LIMIT})$`, default: String(usual) }
      : { type: "integer", minimum: 1, maximum: LARGEST_LIMIT, default: usual },
    example: isText ? String(usual) : usual,
  };
}

function restrict({ operation }: Endpoint, parameter: Parameter): Parameter {
  if (parameter.name === "limit") return requireSmallLimit(parameter);
  if (parameter.name !== "filter" || !operation["x-unbounded"]) return parameter;
  return { ...parameter, required: true, schema: { ...parameter.schema, minLength: 1 } };
}

/** How a fact is known, and what the project's own tools read. A caller needs none of it. */
const NOTES = /^x-(.*evidence|beyond-reference|columns|rows|heading|whole-list|identifies|format|needed-parameters)$/;
const INLINE_GRADE = /\s\(`(documented|observed|sdk|assumed)`\)/g;

function withoutNotes(spec: Spec): Spec {
  const dropNote = (key: string, value: unknown): unknown =>
    NOTES.test(key) ? undefined : typeof value === "string" ? value.replace(INLINE_GRADE, "") : value;
  return JSON.parse(JSON.stringify(spec, dropNote)) as Spec;
}

/** The components that only the other operations use are left for Redocly to remove. */
export function readOnlySpec(bundled: Spec): Spec {
  const kept = listEndpoints(bundled).filter(isKept);
  const source: Spec = { ...bundled, paths: {} };
  for (const endpoint of kept) {
    const { path, method, operation, parameters } = endpoint;
    source.paths[path] = {
      ...source.paths[path],
      [method.toLowerCase()]: {
        ...operation,
        description: `${operation.description} ${ENVELOPE}`,
        security: [{ oauth2: [] }],
        parameters: parameters.map((parameter) => restrict(endpoint, parameter)),
        ...(operation["x-pagination"] && { "x-pagination": { ...operation["x-pagination"], pageSize: LARGEST_LIMIT } }),
      },
    };
  }

  const spec = makePortable(publish(withoutNotes(source), { pagingAdvice, isBrief: true }));
  const { info, tags, servers, components } = spec;
  return {
    ...spec,
    info: {
      ...info,
      title: `${info.title} (read-only)`,
      description: `${INTRODUCTION}\n\n${info.description.slice(info.description.indexOf("## Replies"))}`,
    },
    servers: servers.filter((server) => !server["x-regions"]),
    tags: tags.filter(({ name }) => kept.some(({ group }) => group === name)),
    components: { ...components, securitySchemes: { oauth2: { type: "http", scheme: "bearer" } } },
  };
}
