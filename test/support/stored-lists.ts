// Opens a list of test/releases/0.2.0/checkpoints.json.
import { LISTS } from "../releases/0.2.0/lists.js";
import { listingClient } from "./listing.js";
import { failure, ok } from "./stub.js";

export const numberOf = (record) => record.image_id ?? Number(record.uuid.split("-")[1]);

const rowsOfList = new Map();

export function storedList({ list, group, id, parameters, ties, refusesSort }, quirks = {}) {
  function before({ method, query, body }) {
    if (method === "POST") return ok(JSON.parse(body).ids.map((uuid) => ({ uuid })));
    return refusesSort && query.sort && failure(400);
  }
  if (!rowsOfList.has(list)) rowsOfList.set(list, LISTS[list]());
  const { client, service } = listingClient(rowsOfList.get(list), { ties, before, ...quirks });
  const paginate = id === "listUsers" ? client.users.listUsers : client[group][id].paginate;
  return { service, open: (options) => paginate(parameters, options) };
}
