import type { Customer } from "../../world/model.js";
import type { Context, Handlers, Schemas } from "../context.js";
import { matcherOf, paged, sorted } from "../listing.js";

/** The newest comes first. */
const childrenOf = ({ world, viewer }: Context): Customer[] =>
  world.customers.filter(({ parentCid }) => parentCid === viewer).reverse();

const toChild = ({ cid, parentCid, name }: Customer): Schemas["Child"] => ({
  child_cid: cid,
  child_gcid: cid,
  child_of: parentCid,
  name,
  status: "active",
  checksum: cid.slice(-2).toUpperCase(),
  domains: ["example.com"],
});

export const childHandlers: Handlers = {
  queryChildren(context) {
    const children = childrenOf(context).filter(matcherOf<Customer>(context, { cid: (child) => child.cid }));
    const keys = { last_modified_timestamp: (child: Customer) => context.world.customers.indexOf(child) };
    return paged(context, sorted(context, children, keys), (child) => child.cid, undefined);
  },

  getChildrenV2(context) {
    const wanted = new Set(context.body.ids.map((id) => id.toLowerCase()));
    return {
      resources: childrenOf(context)
        .filter(({ cid }) => wanted.has(cid))
        .map(toChild),
    };
  },
};
