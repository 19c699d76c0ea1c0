import { isList, isRecord, propertyOf } from "../../../client/util/json.js";
import { type Endpoint, resolve, type Schema } from "../../../spec/model.js";
import { spec } from "../../../spec/published.js";
import { listIn, type Reply, resourcesIn } from "../tenant.js";

/** The fields of a record that hold records themselves, such as an aggregate's `buckets`. */
function innerLists({ reply }: Endpoint): string[] {
  const resources = resolve<Schema>(spec, resolve(spec, reply.schema).properties?.resources ?? {});
  const { properties = {} } = resolve(spec, resources.items ?? resources);
  return Object.keys(properties).filter((name) => properties[name]?.items?.$ref);
}

/** How many records a reply has to compare. A summary whose own lists are all empty has none. */
export function countRecords(endpoint: Endpoint, reply: Reply): number {
  const resources = resourcesIn(reply) ?? [];
  const records = isList(resources) ? resources : [resources];
  const lists = endpoint.operation["x-pagination"]?.style === "offset" ? [] : innerLists(endpoint);
  const hasContent = (record: unknown): boolean =>
    lists.length > 0
      ? lists.some((name) => listIn(propertyOf(record, name)).length > 0)
      : !isRecord(record) || Object.keys(record).length > 0;
  return records.filter(hasContent).length;
}
